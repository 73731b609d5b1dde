package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The grids of an inflection table, and those of sentences with translations. */
class GridViewTest extends BrowserFixture {
    @BeforeAll
    static void serve() throws IOException {
        List<Source> pairs = Map.of(
                        TEA, "thé", COFFEE, "café", HOT_TEA, "thé chaud", "I like hot coffee.", "café chaud")
                .entrySet()
                .stream()
                .map(pair -> new Source(pair.getKey(), "f", 1, null)
                        .withTranslations(List.of("J'aime le " + pair.getValue() + ".")))
                .sorted(Comparator.comparing(Source::text))
                .toList();
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.ofSources(pairs), folder.resolve("pairs"));
        served = new Served(Served.forms(folder.resolve("forms")), folder.resolve("pairs"));
    }

    @Test
    void aProposedFormLeadsToItsAnalogyAndAnyLemmaCanBeInflected() {
        browser.open(served, "view", "grids", "focus", "hurry", "fill", true);
        assertThat(browser.texts(".grid thead th"))
                .containsExactly("Lemma", "V;NFIN", "V;PRS;3;SG", "V;PST", "V.PTCP;PRS");
        assertThat(browser.texts(".grid tbody th")).startsWith("hurry");
        browser.click(".proposed a");
        assertThat(browser.text(".inflected")).contains("hurries", "score", "::");

        browser.replace("#lemma", "<b>worry");
        browser.click("#inflect");
        assertThat(browser.text(".inflected h2")).startsWith("<b>worries");
        browser.replace("#tags", "V;FUT");
        browser.click("#inflect");
        assertThat(browser.text(".inflected")).contains("No row has these tags");
    }

    @Test
    void sentencesShowTheirEditsAndTranslations() throws IOException {
        browser.open(served, "view", "grids", "index", "pairs");
        assertThat(browser.text(".grid thead")).contains("hot");
        assertThat(browser.text(".grid tbody")).contains("J'aime le café chaud.");
        browser.open(served, "view", "clusters", "index", "pairs");
        assertThat(browser.text(".group")).contains("J'aime le café chaud.");
        browser.open(served, "view", "corpus", "index", "pairs");
        assertThat(browser.download("translated-sentences.json")).contains("J'aime le thé.");
    }

    @Test
    void aBatchNamesItsBadQuestion() {
        String good = "{\"lemma\": \"bake\", \"tags\": \"V;PST\"}";
        assertThat(served.post("/api/inflect", "[" + good + "]")
                        .ok()
                        .json()
                        .at("/0/form")
                        .asText())
                .isEqualTo("baked");
        served.post("/api/inflect", "[" + good + ", {\"lemma\": \"bake\", \"tags\": \";\"}]")
                .isFault(400, "bad_parameter", "[1].tags");
        served.get("/api/inflect", "lemma", "bake", "tags", "V", "index", "pairs")
                .isFault(400, "bad_parameter", "index");
    }
}
