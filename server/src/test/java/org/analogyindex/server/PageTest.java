package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The page's flows, in a real browser. */
class PageTest extends BrowserFixture {
    private static final String MARKUP = "<img src=x onerror=alert(1)> ";
    private static final List<String> VIEWS = List.of("solve", "sentence", "pairs", "clusters", "grids", "corpus");

    @BeforeAll
    static void serve() throws IOException {
        List<String> verbs = new ArrayList<>(Served.paradigm(12));
        verbs.remove("subject3 verb4");
        served = new Served(
                Served.withVectors(Served.sample(folder.resolve("sample")), "words"),
                Served.index(folder.resolve("verbs"), verbs),
                Served.withVectors(
                        Served.index(
                                folder.resolve("markup"),
                                TestData.BASE.stream()
                                        .map(line -> MARKUP + line)
                                        .toList()),
                        "words"),
                Served.index(folder.resolve("barren"), List.of("One sentence.")),
                Served.index(
                        folder.resolve("scripts"),
                        List.of(
                                "أنا أحب الشاي",
                                "أنا أحب القهوة",
                                "هو يشرب الشاي",
                                "هو يشرب القهوة",
                                "猫が好きです。",
                                "犬が好きです。",
                                "猫を見た。",
                                "犬を見た。")));
    }

    @Test
    void aQuestionIsCompletedAndSolvedByKeyboardAlone() {
        browser.open(served);
        for (int tabs = 0; !browser.driver.switchTo().activeElement().equals(browser.find("#a")); tabs++) {
            assertThat(tabs).isLessThan(10);
            browser.type(Keys.TAB);
        }
        browser.type(TEA, Keys.TAB, COFFEE, Keys.TAB, "i like hot te");
        Served.await(() -> browser.texts("#c-completions li").stream().limit(1).anyMatch("I like hot tea."::equals)
                && !browser.text("#c-completions").contains("coffee"));
        browser.type(Keys.ARROW_DOWN, Keys.ENTER, Keys.ENTER);

        assertThat(browser.text("#answer .answer")).isEqualTo("I like hot coffee.");
        assertThat(browser.text("#answer .badge")).isEqualTo("attested");
        assertThat(browser.text(".square mark.goes")).isEqualTo("tea|tea");
        assertThat(browser.text(".square mark.comes")).isEqualTo("coffee|coffee");
        assertThat(browser.text(".square .down")).isEqualTo("hot|hot");
        assertThat(browser.text("#announcement")).isEqualTo("Attested: I like hot coffee.");
        assertThat(browser.driver.switchTo().activeElement()).isEqualTo(browser.find("#c"));
    }

    @Test
    void aGeneratedAnswerSaysSoAndAnotherCanBeChecked() {
        browser.open(served, "a", "I walk", "b", "I walked", "c", "you talk");
        assertThat(browser.text("#answer .answer")).isEqualTo("you talked");
        assertThat(browser.text("#answer .badge")).isEqualTo("generated");
        assertThat(browser.texts(".pieces tr")).hasSize(4);

        browser.click("#d");
        browser.type("you spoke", Keys.ENTER);
        assertThat(browser.text("#answer .badge")).isEqualTo("fails");
        assertThat(browser.text(".results .notice")).contains("spoke");
    }

    @Test
    void anInflectedAnswerHasAScoreAndHoldsHoweverItIsTyped() {
        browser.open(served, "a", "We cook dinner.", "b", "We cooked dinner.", "c", "They open the door.");
        assertThat(browser.text(".answers .score")).startsWith("score 0.");
        browser.click("#d");
        browser.type("they OPENED the door. ", Keys.ENTER);
        assertThat(browser.text("#answer .badge")).isEqualTo("holds");
        assertThat(browser.text(".level")).contains("by inflection", "open → opened");
    }

    @Test
    void aWithheldGuessIsExplainedAndCanBeShown() {
        browser.open(served, "a", "I like tea.", "b", "I like hot tea.", "c", "She is happy.");
        assertThat(browser.text(".results .notice")).contains("doubtful", "try a C");
        browser.click(".results .notice a");
        assertThat(browser.text("#answer .answer")).containsIgnoringCase("hot").contains("happy");
    }

    @Test
    void theUrlHoldsTheStateAndBackWorks() {
        browser.open(served);
        browser.click(".examples a");
        String answer = browser.text("#answer .answer");
        assertThat(browser.text("#answer .badge")).isEqualTo("attested");

        browser.click("#answer a");
        assertThat(browser.find("#sentence").getDomProperty("value")).isEqualTo(answer);
        String groups = browser.text(".group");
        assertThat(groups).contains(answer);
        browser.click(".open a");
        assertThat(browser.text("#answer .badge")).isEqualTo("attested");

        browser.back();
        assertThat(browser.text(".group")).isEqualTo(groups);
        browser.back();
        assertThat(browser.text("#answer .answer")).isEqualTo(answer);
        browser.driver.navigate().refresh();
        Served.await(() -> browser.text("#answer .answer").equals(answer));
    }

    @Test
    void aSentenceIsPagedAndDownloadedInTheChosenIndex() throws IOException {
        browser.open(served, "view", "sentence", "sentence", "subject0 verb0");
        assertThat(browser.text(".notice")).contains("not in the corpus");
        browser.chooseIndex("verbs");
        assertThat(browser.text(".gist")).contains("120 analogies");
        assertThat(browser.texts(".group h2")).hasSize(10).allMatch(heading -> heading.endsWith("11 analogies"));
        browser.follow("More edits");
        assertThat(browser.texts(".pairs tr:not(.own)")).hasSize(10);
        browser.follow("First edits");
        browser.follow("Show the other 6");
        browser.follow("Next");
        browser.follow("Next");
        assertThat(browser.text(".pager")).contains("101–120 of 120").doesNotContain("Next");
        assertThat(browser.texts(".pairs tr:not(.own)")).hasSize(20);

        assertThat(browser.download("analogies.csv"))
                .startsWith("\uFEFFa,b,c,d,edit")
                .contains("verb0 → verb1")
                .hasLineCount(121);
        assertThat(Served.parse(browser.download("analogies.json"))).hasSize(120);
    }

    @Test
    void thePageWorksWhenAnotherSiteIsAllowedToCallTheApi() throws IOException {
        try (Served open =
                new Served(ServerOptions.of(folder.resolve("verbs")).withCorsOrigins("https://example.org"))) {
            browser.open(open, "view", "sentence", "sentence", "subject1 verb1");
            assertThat(browser.texts(".pairs tr")).isNotEmpty();
        }
    }

    @Test
    void clustersAreFilteredAndOpened() {
        browser.open(served, "view", "clusters");
        assertThat(browser.texts(".group")).hasSize(10);
        browser.click("#edit");
        browser.type("tea > coffee", Keys.ENTER);
        assertThat(browser.texts(".group h2 .edit")).containsOnly("tea → coffee");

        int size = Integer.parseInt(browser.text(".group h2 .note").split(" ", -1)[0]);
        assertThat(browser.texts(".pairs tr")).hasSizeLessThan(size);
        browser.follow("Show more");
        assertThat(browser.texts(".pairs tr")).hasSize(size);
    }

    @Test
    void anEditsBarItsRowsAndItsDownloadAreOneNumber() throws IOException {
        browser.open(served, "view", "clusters", "edit", ">not");
        browser.click(".group h2 a");
        int count = Integer.parseInt(browser.text(".edits .value"));
        assertThat(browser.texts(".concordance li")).hasSize(count);
        assertThat(browser.download("pairs.csv"))
                .startsWith("\uFEFFedit,a,b,")
                .contains("∅ → not")
                .hasLineCount(count + 1);

        // The change stands in one column, and the sentence without it is cut at the same place.
        assertThat(browser.texts(".concordance .line:last-of-type .after"))
                .hasSize(count)
                .allMatch(text -> text.startsWith("not"));
        assertThat(browser.texts(".concordance .before").subList(0, 2)).containsOnly("The printer is ");
        assertThat(
                        browser.run(
                                "return new Set([...document.querySelectorAll('.concordance .after')].map((x) => x.offsetLeft)).size"))
                .isEqualTo(1L);
    }

    @Test
    void editsAreSearchedAndChosen() {
        browser.open(served, "view", "pairs");
        browser.click("#adds");
        browser.type("not | *n't", Keys.ENTER);
        assertThat(browser.texts("h3.sample")).hasSize(8).allMatch(heading -> heading.matches(".* → .* \\d+ pairs?"));
        browser.follow("The pairs of all these edits");
        assertThat(browser.text(".chosen h2")).endsWith("of all these edits");
        assertThat(browser.text(".edits .bars")).contains("∅ → not", "n't");
        browser.click(".edits li:nth-child(2) a");
        assertThat(browser.text(".chosen h2 .edit")).isEqualTo(browser.text("[aria-current] .edit"));
        assertThat(browser.texts(".concordance li")).hasSize(Integer.parseInt(browser.text("[aria-current] .value")));

        browser.open(served, "view", "pairs", "edit", "tea>cofee");
        browser.follow("tea>coffee");
        assertThat(browser.text(".chosen h2 .edit")).isEqualTo("tea → coffee");

        browser.open(served, "view", "pairs", "edit", "tea>coffee | tea>soup");
        assertThat(browser.texts("h3.sample .edit")).containsExactly("tea → coffee", "tea → soup");
        browser.follow("tense");
        assertThat(browser.text(".chosen h2")).endsWith("pairs of tense");
        assertThat(browser.text(".concordance")).contains("drive", "drove");
    }

    @Test
    void aGridIsATableWhoseHoleCanBeFilled() {
        browser.open(served, "view", "grids", "index", "verbs");
        assertThat(browser.text(".group h2")).startsWith("12 × 12").contains("143 sentences");
        browser.click("#fill");
        browser.click("#submit");
        browser.follow("Show more");
        assertThat(browser.texts(".grid td")).hasSize(144);
        assertThat(browser.text(".grid .proposed")).isEqualTo("subject3 verb4");

        browser.click(".grid .proposed a");
        assertThat(browser.text(".gist")).contains("not in the corpus", "121 analogies");
    }

    @Test
    void theCorpusPagePlotsItsEditsAndSizes() {
        browser.open(served, "view", "corpus", "index", "verbs");
        assertThat(browser.texts(".figures dd")).startsWith("143", "4,235", "100%");
        assertThat(browser.texts(".edits .value")).hasSize(12).containsOnly("12");
        assertThat(browser.texts(".sizes .value")).containsExactly("0", "0", "0", "110");
        assertThat(browser.find(".edits .bar").getSize().getWidth()).isGreaterThan(100);

        String edit = browser.texts(".edits .edit").get(0);
        browser.click(".edits a");
        assertThat(browser.text(".chosen h2")).isEqualTo("12 pairs of " + edit);
    }

    @Test
    void anEncodersAnswersStandBesideTheFormalOne() {
        browser.open(served, "a", TEA, "b", COFFEE, "c", "I like hot tea.");
        assertThat(browser.texts(".encoder li")).hasSize(5);
        assertThat(browser.text(".encoder li.right a")).isEqualTo("I like hot coffee.");
        assertThat(browser.text(".encoder p.note")).contains("rank 1 ", "1,767 sentences");

        browser.open(served, "a", TEA, "b", COFFEE, "c", "Zebras sell tea.");
        assertThat(browser.text(".encoder .notice")).contains("no vector", "Zebras sell tea.");
    }

    @Test
    void markupStaysText() {
        List<String> lines = TestData.BASE.stream().map(line -> MARKUP + line).toList();
        browser.open(served, "index", "markup", "a", lines.get(0), "b", lines.get(1), "c", lines.get(2));
        assertThat(browser.text("#answer .answer")).isEqualTo(lines.get(3));
        browser.click("#d");
        browser.type("<img");
        Served.await(() -> browser.text("#d-completions").contains(MARKUP));
        assertThat(browser.texts("main img")).isEmpty();

        browser.click("#answer a");
        for (String view : List.of("Sentence", "Pairs", "Clusters", "Grids", "Corpus")) {
            assertThat(browser.text(".results")).contains(MARKUP);
            assertThat(browser.texts("main img")).isEmpty();
            browser.follow(view);
        }
        browser.open(served, "index", MARKUP);
        assertThat(browser.text(".error")).contains(MARKUP);
        assertThat(browser.texts("main img")).isEmpty();
    }

    @Test
    void arabicRunsFromTheRightAndJapaneseIsMarkedByCharacter() {
        browser.open(served, "index", "scripts", "a", "أنا أحب الشاي", "b", "أنا أحب القهوة", "c", "هو يشرب الشاي");
        assertThat(browser.text("#answer mark")).isEqualTo("القهوة");
        for (String selector : List.of("#a", ".copy", "#answer .answer", ".pieces")) {
            assertThat(browser.find(selector).getCssValue("direction"))
                    .as(selector)
                    .isEqualTo("rtl");
        }
        browser.click("#answer a");
        assertThat(browser.find(".pairs td").getCssValue("direction")).isEqualTo("rtl");

        browser.open(served, "index", "scripts", "a", "猫が好きです。", "b", "犬が好きです。", "c", "猫を見た。");
        assertThat(browser.text("#answer .answer")).isEqualTo("犬を見た。");
        assertThat(browser.text("#answer mark")).isEqualTo("犬");
    }

    @Test
    void emptyLoadingAndErrorStatesSayWhatToDo() throws IOException {
        browser.open(served, "a", "x", "b", "y", "c", "z");
        assertThat(browser.text(".notice")).contains("There is no answer", "start from an example");
        browser.open(served, "view", "clusters", "edit", "tea");
        assertThat(browser.text(".error")).contains("in>through");
        assertThat(browser.find("#edit").getDomAttribute("aria-invalid")).isEqualTo("true");

        try (Served brief = new Served(folder.resolve("barren"))) {
            browser.open(brief);
            for (String view : VIEWS) {
                browser.click("nav a[href$='view=" + view + "']");
                assertThat(browser.text(".notice")).as(view).contains("no analogies", "larger corpus");
            }
        }
        assertThat(
                        browser.run(
                                "document.querySelector('.brand').click(); return document.querySelector('.loading').textContent"))
                .isEqualTo("Searching the index…");
        Served.await(() -> browser.text(".error").contains("analogy serve"));
    }
}
