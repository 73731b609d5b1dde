package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** What the page shows is true of the sentences beside it, and agrees with the other views and with the downloads. */
class FaithfulPageTest extends BrowserFixture {
    private static final String LONG =
            "I really do not think, whatever all of the others may have told you, that we are going to drink ";

    /** Gives each text a vector of its own, so that no two sentences rank alike. */
    private static final TextEncoder SCATTER =
            texts -> texts.stream().map(FaithfulPageTest::scatter).toArray(float[][]::new);

    /** Counts the lines of text in the concordance that lie outside its box. */
    private static final String HIDDEN_LINES = """
            const list = document.querySelector('.concordance');
            const box = list.getBoundingClientRect();
            const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
            let hidden = 0;
            while (texts.nextNode()) {
              const range = document.createRange();
              range.selectNodeContents(texts.currentNode);
              hidden += [...range.getClientRects()].filter((line) => line.left < box.left || line.right > box.right).length;
            }
            return hidden""";

    @BeforeAll
    static void serve() throws IOException {
        Path sample = Served.sample(folder.resolve("sample"));
        new EncodedVectors(SCATTER).addTo(sample, "v", Progress.NONE);
        // The last two differ by tea → coffee, but in another order, and so are in no cluster.
        List<String> drinks = List.of(TEA, COFFEE, LONG + "tea.", LONG + "coffee.", "tea is good", "good is coffee");
        served = new Served(ServerOptions.of(sample, Served.index(folder.resolve("my drinks"), drinks), translated())
                .withEncoders(identity -> Optional.of(SCATTER)));
    }

    private static float[] scatter(String text) {
        Random random = new Random(text.hashCode());
        float[] vector = new float[16];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) random.nextGaussian();
        }
        return vector;
    }

    private static Path translated() {
        List<Source> sources = Stream.of(
                        "I like tea.=Ich mag Tee.=Tee gefällt mir.",
                        "I like coffee.=Ich mag Kaffee.=Kaffee gefällt mir.",
                        "You like tea.=Du magst Tee.",
                        "You like coffee.=Du magst Kaffee.",
                        "I like tea.=Ich liebe Tees.",
                        "I like coffee.=Ich liebe Kaffees.",
                        "We like tea.=Wir lieben Tees.",
                        "We like coffee.=Wir lieben Kaffees.")
                .map(line -> List.of(line.split("=", -1)))
                .map(sides -> new Source(sides.get(0), "f", 1, null).withTranslations(sides.subList(1, sides.size())))
                .toList();
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.ofSources(sources), folder.resolve("translated"));
        return folder.resolve("translated");
    }

    @Test
    void eachRowHoldsInTheTranslationsThatAreShown() {
        browser.open(served, "view", "sentence", "index", "translated", "sentence", TEA, "translated", true);
        int rows = 0;
        for (WebElement table : browser.driver.findElements(By.cssSelector("table.pairs"))) {
            List<String> x = table.findElements(By.className("translation")).stream()
                    .map(WebElement::getText)
                    .toList();
            for (int c = 2; c < x.size(); c += 2, rows++) {
                JsonNode check = served.get(
                                "/api/check", "a", x.get(0), "b", x.get(1), "c", x.get(c), "d", x.get(c + 1))
                        .json();
                assertThat(check.get("level").asText()).as(check.toString()).isEqualTo("tokens");
            }
        }
        assertThat(rows).isEqualTo(2);
        assertThat(browser.text(".gist")).contains("2 analogies");
    }

    @Test
    void furtherAnswersLeaveTheRankAlone() throws IOException {
        browser.open(served, "a", TEA, "b", HOT_TEA, "c", "Zebras sell tea, zebras sell tea, zebras sell.");
        String rank = browser.text(".encoder strong");
        String row = browser.download("solution.csv").lines().toList().get(1);
        browser.follow("Look for more");
        assertThat(browser.texts(".solution li")).hasSizeGreaterThan(1);
        assertThat(browser.text(".encoder strong")).startsWith("rank ").isEqualTo(rank);
        assertThat(browser.download("solution.csv").lines().toList().get(1)).isEqualTo(row);
    }

    @Test
    void theUsersOwnDIsRanked() throws IOException {
        String third = served.get("/api/solve", "a", TEA, "b", COFFEE, "c", HOT_TEA, "vectors", "v")
                .json()
                .at("/encoder/neighbours/2/d")
                .asText();
        browser.open(served, "a", TEA, "b", COFFEE, "c", HOT_TEA, "d", third);
        assertThat(browser.text(".encoder p.note")).startsWith("Your D has rank 3 ");
        assertThat(browser.text(".encoder li.right")).contains(third, "your D").doesNotContain("formal");
        assertThat(browser.download("solution.csv").lines().toList().get(2)).contains(",fails,,3,");
    }

    @Test
    void pairsHideNoPartOfALongSentence() {
        for (int width : new int[] {1100, 320}) {
            browser.emulate(width, "light");
            browser.open(served, "view", "pairs", "index", "my drinks", "edit", "tea>coffee");
            assertThat(browser.texts(".concordance .line")).contains(LONG + "tea.");
            assertThat(browser.run(HIDDEN_LINES)).isEqualTo(0L);
        }
    }

    @Test
    void aDownloadAfterARebuildIsRefusedUntilThePageShowsTheNewBuild() throws IOException {
        Path index = Served.index(folder.resolve("rebuilt"), Served.paradigm(2));
        try (Served live = new Served(index)) {
            browser.open(live, "view", "pairs", "edit", "verb0>verb1");
            Served.index(index, Served.paradigm(3));
            Served.await(() -> live.get("/api/stats").json().get("sentences").asInt() == 9);
            browser.click("a[download='pairs.json']");
            Served.await(() -> !browser.texts(".transfer .error").isEmpty());
            assertThat(browser.text(".transfer .error")).contains("pairs.json was not saved", "rebuilt");
            assertThat(browser.savedAs("pairs.json")).doesNotExist();
            browser.click(".transfer button");
            assertThat(browser.text("h2.gist")).startsWith("3 pairs");
            assertThat(Served.parse(browser.download("pairs.json"))).hasSize(3);
        }
    }

    @Test
    void theNextPageOfEditsStartsAtItsFirstPair() {
        browser.open(served, "view", "pairs", "offset", 1);
        browser.click(".edits [rel=next]");
        assertThat(browser.driver.getCurrentUrl()).contains("edits_offset=25").doesNotContain("&offset");
        assertThat(browser.texts(".concordance li"))
                .hasSize(Integer.parseInt(browser.texts(".edits .value").get(0)));
    }

    @Test
    void anAnalogyByInflectionIsNotSaidToHaveTheSameTokens() {
        browser.open(served, "a", "I cook now", "b", "now I cooked", "c", "we open it", "d", "it we opened");
        assertThat(browser.text(".verdict"))
                .contains("by inflection", "cook → cooked")
                .doesNotContain("same tokens", "Degree");
    }

    @Test
    void aFailureNamesOnlyWhatIsAtFault() {
        browser.open(
                served, "a", "I cook tea.", "b", "I cooked tea.", "c", "We open doors.", "d", "We opened windows.");
        assertThat(browser.text(".verdict"))
                .contains("Why it fails", "windows", "doors")
                .doesNotContain("cook", "open");
        browser.open(served, "a", "a b c", "b", "a b c x", "c", "d e f", "d", "f e d x");
        assertThat(browser.text(".verdict"))
                .contains("Why it fails", "to turn A into B")
                .doesNotContain("d(A");
    }

    @Test
    void clustersCountAnEditsPairsAsPairsDoes() {
        browser.open(served, "view", "clusters", "index", "my drinks");
        Served.await(() -> !browser.text(".group .total").isEmpty());
        assertThat(browser.text(".group h2 .note")).isEqualTo("2 pairs of 3 with this edit");
        browser.click(".group h2 a");
        assertThat(browser.text("h2.gist")).startsWith("3 pairs");
    }

    @Test
    void adviceToRunACommandNamesTheIndex() {
        String option = "-i '" + folder.resolve("my drinks") + "'";
        browser.open(served, "view", "nearest", "index", "my drinks");
        assertThat(browser.text(".notice code")).isEqualTo("analogy vectors add minilm --model minilm " + option);
        JsonNode refusal = served.get("/api/nearest", "index", "my drinks", "sentence", TEA, "vectors", "v")
                .json();
        assertThat(refusal.at("/error/cure").asText()).contains("analogy vectors add", option);
    }

    @Test
    void anEndpointThatKeepsFailingIsNamedAsTheCause() throws IOException {
        Path index = Served.index(folder.resolve("remote"), TestData.BASE);
        new EncodedVectors(new MockEndpoint(false)).addTo(index, "v", Progress.NONE);
        ServerOptions options = ServerOptions.of(index).withEncoders(identity -> Optional.of(new MockEndpoint(true)));
        try (Served failing = new Served(options)) {
            browser.open(failing, "view", "nearest", "sentence", "Zebras sell tea.");
            assertThat(browser.text(".error"))
                    .contains("endpoint failed", "answered 500")
                    .doesNotContain("for less", "Trying again");
        }
    }

    /** Calls nothing. One that is down notes its failure, and is stopped by the watchdog while it waits to try again. */
    private record MockEndpoint(boolean isDown) implements TextEncoder {
        @Override
        public float[][] encode(List<String> texts) {
            return SCATTER.encode(texts);
        }

        @Override
        public float[][] encode(List<String> texts, Progress progress) {
            if (isDown) {
                progress.note("the mock answered 500. Trying again in 2 s.");
                throw new ApiError(ApiError.Code.OUT_OF_TIME, null, "the query took too long", "ask for less");
            }
            return encode(texts);
        }

        @Override
        public Identity identity() {
            return new Identity("model", "mock", "");
        }
    }
}
