package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The views that list and count: their figures agree, and the user keeps their place. */
class ListingViewsTest extends BrowserFixture {
    @BeforeAll
    static void serve() throws IOException {
        Path table = Files.writeString(folder.resolve("lines.csv"), "id,text\n1,One.\n2,One.\n\n3,Two.\n4,Three.\n");
        new IndexBuilder(BuildOptions.DEFAULT).build(table, folder.resolve("lines"));
        served = new Served(
                Served.sample(folder.resolve("sample")),
                Served.index(folder.resolve("verbs"), Served.paradigm(12)),
                folder.resolve("lines"),
                Served.index(folder.resolve("tangled"), tangled()));
    }

    /** With so few words, the pairs of one edit fall into several clusters, of different sizes. */
    private static List<String> tangled() {
        Random random = new Random(1);
        return Stream.generate(() -> random.ints(2 + random.nextInt(4), 0, 4)
                        .mapToObj(word -> "w" + word)
                        .collect(Collectors.joining(" ")))
                .limit(120)
                .toList();
    }

    @Test
    void eachBarOfSizesOpensAsManyClustersAsItShows() throws IOException {
        browser.open(served, "view", "corpus", "index", "tangled");
        List<String> values = browser.texts(".sizes .value");
        assertThat(values).hasSizeGreaterThan(3);
        for (int bar = 0; bar < values.size(); bar++) {
            browser.click(".sizes li:nth-child(" + (bar + 1) + ") a");
            int listed = browser.texts(".group").isEmpty()
                    ? 0
                    : Served.parse(browser.download("clusters.json")).size();
            assertThat(listed).isEqualTo(number(values.get(bar)));
            browser.back();
        }
    }

    @Test
    void theKindsOfLineAddUp() {
        browser.open(served, "view", "corpus", "index", "lines");
        assertThat(browser.text(".results h2")).contains("the 6 lines");
        assertThat(browser.texts(".lines div"))
                .containsExactly(
                        "Indexed as sentences3",
                        "Duplicates1",
                        "Blank1",
                        "Headers1",
                        "In another language0",
                        "Refused0");
    }

    @Test
    void backAndForwardRestoreTheScrollPosition() {
        browser.open(served, "view", "clusters");
        browser.run("document.querySelector('.group:nth-of-type(6)').scrollIntoView()");
        Object position = browser.run("return scrollY");
        assertThat(((Number) position).intValue()).isGreaterThan(900);
        browser.click(".group:nth-of-type(6) h2 a");
        assertThat(browser.run("return scrollY")).isEqualTo(0L);
        browser.run("scrollTo(0, 100)");
        Served.await(() -> browser.run("return history.state.scroll").equals(100L));

        browser.back();
        assertThat(browser.run("return scrollY")).isEqualTo(position);
        browser.driver.navigate().forward();
        Served.await(() -> !browser.texts(".concordance").isEmpty()
                && browser.run("return scrollY").equals(100L));
    }

    @Test
    void pagingAcrossARebuildSaysSo() throws IOException {
        Path index = Served.index(folder.resolve("rebuilt"), Served.paradigm(12));
        try (Served live = new Served(index)) {
            browser.open(live, "view", "sentence", "sentence", "subject0 verb0", "offset", 0);
            browser.follow("Next");
            assertThat(browser.texts(".rebuilt")).isEmpty();

            Served.index(index, Served.paradigm(13));
            Served.await(() -> live.get("/api/stats").json().get("sentences").asInt() == 169);
            browser.follow("Next");
            assertThat(browser.text(".rebuilt")).contains("rebuilt", "repeat or skip");
            assertThat(browser.text("#announcement")).contains("rebuilt", "144 analogies");
            browser.follow("Go to the first page");
            assertThat(browser.driver.getCurrentUrl()).doesNotContain("offset");
            assertThat(browser.text(".summary")).contains("144 analogies");
            assertThat(browser.texts(".rebuilt")).isEmpty();
        }
    }

    @Test
    void aGridShowsAndMarksTheSentenceThatWasAskedFor() {
        browser.open(served, "view", "grids", "index", "verbs", "focus", "SUBJECT11 verb9");
        assertThat(browser.texts(".grid [aria-current]")).containsExactly("subject11 verb9");

        for (String sentence : List.of(TEA, COFFEE, HOT_TEA)) {
            JsonNode grids = served.get("/api/grids", "focus", sentence, "rows", 1, "columns", 1)
                    .ok()
                    .json();
            assertThat(grids.findValuesAsText("text")).isNotEmpty().containsOnly(sentence);
        }
    }

    @Test
    void aMissingFullStopDoesNotMatterAndAMisspellingGetsASuggestion() {
        for (String view : List.of("grids", "clusters", "sentence")) {
            browser.open(served, "view", view, view.equals("sentence") ? "sentence" : "focus", "I like tea");
            assertThat(browser.text(".group")).as(view).contains(TEA);
            browser.open(served, "view", view, view.equals("sentence") ? "sentence" : "focus", "I like te");
            assertThat(browser.text(".results")).as(view).contains("not in the corpus");
            assertThat(browser.texts(".sentences a")).as(view).startsWith(TEA);
            browser.click(".sentences a");
            assertThat(browser.driver.getCurrentUrl()).contains("view=" + view);
            assertThat(browser.text(".group")).contains(TEA);
        }
    }

    @Test
    void errorsUseTheLabelsOnTheScreen() {
        browser.open(served, "view", "clusters", "max_size", 1);
        assertThat(browser.text(".error p")).isEqualTo("“Most pairs” cannot be '1'.|Give a whole number from 2 up. ");

        for (List<String> state : List.of(
                List.of("view", "clusters", "edit", "tea>tea"),
                List.of("view", "clusters", "offset", "-1"),
                List.of("view", "clusters", "min_size", "5", "max_size", "3"),
                List.of("view", "grids", "min_saturation", "2"),
                List.of("view", "grids", "focus", " "),
                List.of("view", "pairs", "max_tokens", "0"),
                List.of("view", "pairs", "adds", "a*b*c"),
                List.of("a", "x", "b", "y", "c", "z", "min_score", "7"))) {
            browser.open(served, state.toArray());
            assertThat(browser.text(".error"))
                    .as(state.toString())
                    .isNotEmpty()
                    .doesNotContainIgnoringCase("_", "openapi", "parameter", "offset", "focus");
        }
    }

    private static int number(String shown) {
        return Integer.parseInt(shown.replace(",", ""));
    }
}
