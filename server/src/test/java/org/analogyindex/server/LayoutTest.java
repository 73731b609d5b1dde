package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page stays readable on a small screen, with large text, in the dark and in Arabic. */
class LayoutTest extends BrowserFixture {
    /** The left edge of each of some words, where they first occur in an element. */
    private static final String LEFT_EDGES = """
            return [...arguments].slice(1).map((word) => {
              const texts = document.createTreeWalker(document.querySelector(arguments[0]), NodeFilter.SHOW_TEXT);
              while (texts.nextNode() && !texts.currentNode.data.includes(word));
              const [range, start] = [new Range(), texts.currentNode.data.indexOf(word)];
              range.setStart(texts.currentNode, start);
              range.setEnd(texts.currentNode, start + word.length);
              return Math.round(range.getBoundingClientRect().left);
            })""";

    /** WCAG 2's contrast ratio between an element's text and its own background. */
    private static final String CONTRAST = """
            const luminance = (colour) => colour.match(/\\d+/g).slice(0, 3).map((x) => x / 255)
              .map((x) => x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4)
              .reduce((sum, x, i) => sum + x * [0.2126, 0.7152, 0.0722][i], 0.05);
            const ratio = luminance(getComputedStyle(document.querySelector(arguments[0])).color)
              / luminance(getComputedStyle(document.querySelector(arguments[1])).backgroundColor);
            return Math.max(ratio, 1 / ratio)""";

    @BeforeAll
    static void serve() throws IOException {
        List<String> verbs = new ArrayList<>(Served.paradigm(4));
        verbs.remove("subject2 verb2");
        served = new Served(
                Served.withVectors(Served.sample(folder.resolve("sample")), "words"),
                Served.index(folder.resolve("verbs"), verbs),
                Served.index(folder.resolve("arabic"), ARABIC));
    }

    @ParameterizedTest
    @CsvSource({"320, 100%", "320, 200%", "800, 200%"})
    void everyViewFitsTheScreen(int width, String textSize) {
        browser.emulate(width, "light");
        for (String view : List.of("solve", "sentence", "pairs", "clusters", "grids", "nearest", "corpus")) {
            browser.open(served, "view", view, "a", TEA, "b", COFFEE, "c", "x".repeat(90) + " tea", "sentence", TEA);
            browser.run("document.documentElement.style.fontSize = arguments[0]", textSize);
            assertThat(browser.texts(".error")).isEmpty();
            assertThat(browser.find("body").getCssValue("font-size")).startsWith(textSize.equals("200%") ? "30" : "15");
            assertThat(browser.run("return document.documentElement.scrollWidth"))
                    .as(view)
                    .isEqualTo((long) width);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void proposedCellsHaveContrast(String colours) {
        browser.emulate(1100, colours);
        browser.open(served, "view", "grids", "index", "verbs", "fill", true);
        assertThat(browser.find("body").getCssValue("background-color").equals("rgba(20, 25, 30, 1)"))
                .isEqualTo(colours.equals("dark"));
        assertThat(browser.text(".proposed")).isEqualTo("subject2 verb2");
        assertThat((double) browser.run(CONTRAST, ".proposed a", ".proposed")).isGreaterThan(4.5);
        assertThat((double) browser.run(CONTRAST, ".proposed a", ".proposed mark"))
                .isGreaterThan(4.5);
    }

    @Test
    void changesAtTheStartOfTheirSentencesLeaveNoEmptyMargin() {
        browser.open(served, "view", "pairs", "index", "verbs", "edit", "subject0>subject1");
        assertThat(browser.find(".concordance .after").getLocation().x)
                .isLessThan(browser.find(".concordance").getLocation().x + 30);
    }

    @Test
    void arabicWordsKeepTheirOrderInEditsAndReasons() {
        browser.open(
                served, "index", "arabic", "a", ARABIC.get(0), "b", ARABIC.get(1), "c", "هو يشرب الشاي", "d", "هو");
        assertRunsRightwards(".examples .edit", "الشاي", "→", "القهوة");
        browser.run("document.querySelector('.verdict .notice').style.whiteSpace = 'nowrap'");
        assertRunsRightwards(".verdict .notice", "القهوة", "يشرب");

        // A comes first, which for Arabic is on the right.
        browser.open(served, "index", "arabic", "view", "clusters", "edit", "الشاي → القهوة");
        assertRunsRightwards(".pairs tr", "القهوة", "الشاي");
        assertThat(browser.value("#edit")).isEqualTo("الشاي > القهوة");
    }

    private static void assertRunsRightwards(Object... selectorAndWords) {
        List<?> edges = (List<?>) browser.run(LEFT_EDGES, selectorAndWords);
        assertThat(edges.stream().map(Long.class::cast)).isSorted().doesNotHaveDuplicates();
    }
}
