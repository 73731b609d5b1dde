package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServedTranslationsTest {
    private static final String TEA = "I like tea.";

    @TempDir
    static Path folder;

    private static Served served;

    @BeforeAll
    static void serve() throws IOException {
        List<Source> sources = Stream.of(
                        "I like tea.=Ich mag Tee.",
                        "I like coffee.=Ich mag Kaffee.",
                        "I like green tea.=<b>Grüntee</b> mag ich.",
                        "I like green coffee.=Ich mag Rohkaffee.",
                        "I like hot tea.=Ich mag heißen Tee.",
                        "I like hot coffee.=Ich mag heißen Kaffee.")
                .map(line -> line.split("=", -1))
                .map(sides -> new Source(sides[0], "f", 1, null).withTranslations(List.of(sides[1])))
                .toList();
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.ofSources(sources), folder.resolve("both"));
        served = new Served(folder.resolve("both"), Served.index(folder.resolve("plain"), List.of(TEA)));
    }

    @AfterAll
    static void stop() throws IOException {
        served.close();
    }

    @Test
    void routesShowTranslationsOrKeepTheAnalogiesAmongThem() {
        JsonNode found = served.get("/api/find", "sentence", TEA, "translated", true)
                .ok()
                .json();
        assertThat(found.get("total").intValue()).isEqualTo(1);
        assertThat(found.at("/groups/0/analogies/0/translations/3/0").textValue())
                .isEqualTo("Ich mag heißen Kaffee.");
        assertThat(served.get("/api/export/analogies", "translations", true)
                        .ok()
                        .json())
                .hasSize(3);
        assertThat(served.get("/api/export/analogies", "translated", true, "format", "csv")
                        .ok()
                        .response()
                        .body())
                .startsWith("a,b,c,d,a_translation,b_translation,c_translation,d_translation")
                .hasLineCount(2);
        served.get("/api/find", "sentence", TEA, "translated", true, "index", "plain")
                .isFault(400, "bad_parameter", "translated");
        served.get("/api/export/analogies", "translated", true, "index", "plain")
                .isFault(400, "bad_parameter", "translated");
    }

    @Test
    void thePageShowsThemAsText() throws IOException {
        Browser browser = Browser.shared();
        browser.open(served, "view", "sentence", "sentence", TEA);
        assertThat(browser.texts(".translation")).contains("Ich mag Tee.", "<b>Grüntee</b> mag ich.");
        browser.follow("Only those that also hold in translation");
        assertThat(browser.text(".gist")).contains("1 analogy that also holds in translation");
        assertThat(browser.texts("table.pairs .translation")).hasSize(4);
        assertThat(browser.download("analogies.csv")).hasLineCount(2).contains("Ich mag heißen Kaffee.");
        assertThat(browser.errors()).isEmpty();
        browser.leave();
    }
}
