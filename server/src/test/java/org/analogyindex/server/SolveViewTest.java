package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The Solve view, used as people use it: by mouse, on a phone, and with changes of mind. */
class SolveViewTest extends BrowserFixture {
    private static final String COVERED_CONTROLS = """
            return [...document.querySelectorAll('form :is(input, textarea, button)')].filter((control) => {
              const [x, y] = [control, document.querySelector('.completions:not([hidden])')].map((x) => x.getBoundingClientRect());
              return x.bottom > y.top && x.top < y.bottom && x.right > y.left && x.left < y.right;
            }).map((control) => control.id)""";

    @BeforeAll
    static void serve() throws IOException {
        Path sample = Served.withVectors(Served.sample(folder.resolve("sample")), "first");
        served = new Served(Served.withVectors(sample, "second"), Served.index(folder.resolve("small"), TestData.BASE));
    }

    @Test
    void solveIsClickedWhileCompletionsAreOpen() {
        browser.open(served);
        browser.click("#a");
        browser.type(TEA, Keys.TAB, COFFEE, Keys.TAB, "I like hot tea");
        Served.await(() -> browser.find("#c-completions").isDisplayed());
        browser.click("#submit");
        assertThat(browser.value("#c")).isEqualTo("I like hot tea");
        assertThat(browser.text("#answer .answer")).startsWith("I like hot coffee");
    }

    @Test
    void completionsCoverNoControlOfTheirForm() {
        for (int width : new int[] {1100, 320}) {
            browser.emulate(width, "light");
            for (String field : List.of("solve a", "solve c", "solve d", "clusters focus", "grids focus")) {
                String[] viewAndId = field.split(" ", -1);
                browser.open(served, "view", viewAndId[0]);
                browser.click("#" + viewAndId[1]);
                browser.type("tea");
                Served.await(
                        () -> browser.find("#" + viewAndId[1] + "-completions").isDisplayed());
                assertThat(browser.run(COVERED_CONTROLS)).as(field).isEqualTo(List.of());
            }
        }
    }

    @Test
    void aCheckJudgesTheQuestionAsItNowStands() {
        browser.open(served, "a", TEA, "b", COFFEE, "c", HOT_TEA);
        browser.replace("#c", "Zebras sell tea.");
        browser.replace("#d", "Zebras sell coffee.");
        browser.click("#check");
        assertThat(browser.value("#c")).isEqualTo("Zebras sell tea.");
        assertThat(browser.text("#announcement")).isEqualTo("Generated: Zebras sell coffee.");

        browser.replace("#d", "Zebras sell milk.");
        browser.type(Keys.ENTER);
        assertThat(browser.text("#announcement")).isEqualTo("The analogy fails: Zebras sell milk.");

        browser.click("#submit");
        assertThat(browser.text("#announcement")).isEqualTo("Generated: Zebras sell coffee.");
        assertThat(browser.value("#d")).isEmpty();
    }

    @Test
    void aBlankDSolvesAndKeepsItsField() {
        browser.open(served, "a", TEA, "b", COFFEE, "c", HOT_TEA, "d", " ");
        browser.replace("#d", "  ");
        browser.click("#check");
        assertThat(browser.texts(".error")).isEmpty();
        assertThat(browser.find("#d").isDisplayed()).isTrue();
        assertThat(browser.text("#announcement")).isEqualTo("Attested: I like hot coffee.");
    }

    @Test
    void aCheckLeavesTheFocusAndTheScrollWhereTheyWere() {
        browser.emulate(320, "light");
        browser.open(served, "a", TEA, "b", COFFEE, "c", HOT_TEA);
        browser.replace("#d", "I like milk.");
        browser.run("scrollTo(0, 300)");
        browser.type(Keys.ENTER);
        assertThat(browser.text("#answer .badge")).isEqualTo("fails");
        assertThat(browser.run("return [document.activeElement.id, scrollY]")).isEqualTo(List.of("d", 300L));
    }

    @Test
    void downloadsHaveTheCheckedDAndTheEncodersRanks() throws IOException {
        browser.open(served, "a", TEA, "b", COFFEE, "c", HOT_TEA, "d", "I like milk.", "vectors", "second");
        List<String> rows = browser.download("solution.csv").lines().toList();
        assertThat(rows).hasSize(3);
        assertThat(rows.get(0)).startsWith("\uFEFFa,b,c,d,kind,nearest,rank,");
        assertThat(rows.get(1)).contains("I like hot coffee.,attested,I like hot coffee.,1,");
        assertThat(rows.get(2)).contains("I like milk.,fails,", "the token counts differ");

        JsonNode json = Served.parse(browser.download("solution.json"));
        assertThat(json.at("/check/d").asText()).isEqualTo("I like milk.");
        assertThat(json.at("/check/holds").asText()).isEqualTo("false");
        assertThat(json.at("/encoder/vectors").asText()).isEqualTo("second");
        assertThat(json.at("/answers/0/d").asText()).isEqualTo("I like hot coffee.");
    }

    @Test
    void theChosenEncoderOutlastsAnExampleAndAnotherView() {
        browser.open(served, "a", TEA, "b", COFFEE, "c", HOT_TEA);
        browser.click("#vectors option:last-child");
        browser.click(".examples a");
        assertThat(browser.value("#vectors")).isEqualTo("second");
        browser.follow("Nearest");
        browser.follow("A warm drink");
        assertThat(browser.value("#vectors")).isEqualTo("second");
    }

    @Test
    void aChangeOfIndexKeepsWhatWasTyped() {
        browser.open(served, "vectors", "second");
        browser.replace("#a", TEA);
        browser.chooseIndex("small");
        assertThat(browser.value("#a")).isEqualTo(TEA);
        assertThat(browser.driver.getCurrentUrl()).contains("index=small").doesNotContain("vectors");

        browser.follow("Grids");
        browser.replace("#min_saturation", "0.9");
        browser.click("#fill");
        browser.chooseIndex("sample");
        assertThat(browser.value("#min_saturation")).isEqualTo("0.9");
        assertThat(browser.find("#fill").isSelected()).isTrue();
    }

    @Test
    void anAnalogyWithNoPiecesIsExplainedByTheDefinition() {
        browser.open(served, "a", "a b", "b", "b a", "c", "c d", "d", "d c");
        assertThat(browser.text(".verdict")).contains("Why it holds", "the same tokens", "no degree");
        assertThat(browser.texts(".conditions td a.text"))
                .containsExactly("a b", "b a", "c d", "d c", "a b", "c d", "b a", "d c");
    }
}
