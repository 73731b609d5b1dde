package org.analogyindex.indexer.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.corpus.ReadOptions.Split;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunningTextTest {
    private static final ReadOptions CUT = ReadOptions.DEFAULT.withSplit(Split.SENTENCES);
    private static final String PARAGRAPH = String.join(" ", Reading.FOUR);

    @Test
    void aParagraphIsCutUnlessTheUserSaysNot() {
        Reading reading = Reading.of("-", PARAGRAPH);
        assertThat(reading.texts()).isEqualTo(Reading.FOUR);
        assertThat(reading.notes()).singleElement().asString().contains("running text");
        assertThat(Reading.of("-", PARAGRAPH, CUT.withSplit(Split.LINES)).texts())
                .containsExactly(PARAGRAPH);
        assertThat(Reading.of("-", "Tea\n" + PARAGRAPH).texts()).hasSize(5);
        assertThat(Reading.of("-", PARAGRAPH, "0", null).texts()).containsExactly(PARAGRAPH);
    }

    @Test
    void greekQuestionsMakeAParagraph() {
        assertThat(Reading.of("-", "Τι κάνεις; Είμαι καλά. Πού είσαι; Είμαι εδώ.")
                        .texts())
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", " "})
    void aGutenbergBookIsReadWithoutItsLicence(String between) {
        String book = """
                The Project Gutenberg eBook of Tea

                *** START OF THE PROJECT GUTENBERG EBOOK TEA, AND
                COFFEE ***

                Produced by the Online Distributed
                Proofreading Team

                %s

                End of Project Gutenberg's Tea

                *** END OF THE PROJECT GUTENBERG EBOOK TEA ***
                Updated editions will replace the previous one. The old editions will
                be renamed.
                """.replace("%s", String.join(between, Reading.FOUR));
        Reading reading = Reading.of("-", book + book);
        assertThat(reading.texts()).hasSize(8).startsWith(Reading.FOUR.toArray(String[]::new));
        assertThat(reading.sources().get(0).line()).isEqualTo(9);
        assertThat(reading.skipped().header()).isEqualTo(18);
        assertThat(reading.notes()).anyMatch(note -> note.contains("licence"));
    }

    @Test
    void cellsAreCutUnlessTheyAreTranslated() {
        String table = "id\ten\tde\n7\t" + PARAGRAPH + "\tIch mag Tee.\n";
        ReadOptions english = ReadOptions.DEFAULT.withLang("en");
        assertThat(Reading.of("-", table, english).sources())
                .isEqualTo(Reading.FOUR.stream()
                        .map(text -> new Source(text, "-", 2, "7"))
                        .toList());
        assertThat(Reading.of("-", table, english.withTranslation("de")).texts())
                .containsExactly(PARAGRAPH);
        assertThatThrownBy(() -> Reading.of("-", table, CUT.withLang("en").withTranslation("de")))
                .hasMessageContaining("no longer matches");
    }

    /** The longest case has no blank line, and so is cut in parts. */
    @ParameterizedTest
    @CsvSource({"40, 5, 200", "70, 3, 200", "120, 9, 200", "70, 5000, 5000"})
    void wrappedSentencesComeBackWithTheirLines(int width, int perParagraph, int count) {
        String[] words = {"tea", "likes", "with", "Mr. Smith", "very", "well-known", "coffee,", "Anna", "3.5", "and"};
        Random random = new Random(width);
        List<Source> expected = new ArrayList<>();
        List<String> lines = new ArrayList<>(List.of("Chapter 1", ""));
        expected.add(new Source("Chapter 1", "-", 1, null));
        for (int i = 0; i < count; i++) {
            StringBuilder sentence = new StringBuilder("The");
            random.ints(3 + random.nextInt(20), 0, words.length)
                    .forEach(word -> sentence.append(' ').append(words[word]));
            sentence.append(random.nextBoolean() ? " today." : " too?");
            String[] parts = sentence.toString().split(" ", -1);
            for (int part = 0; part < parts.length; part++) {
                String last = lines.get(lines.size() - 1);
                if (last.isEmpty() || last.length() + 1 + parts[part].length() > width) {
                    lines.add(parts[part]);
                } else {
                    lines.set(lines.size() - 1, last + " " + parts[part]);
                }
                if (part == 0) {
                    expected.add(new Source(sentence.toString(), "-", lines.size(), null));
                }
            }
            if ((i + 1) % perParagraph == 0) {
                lines.add("");
            }
        }
        assertThat(Reading.of("-", String.join("\n", lines)).sources()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"Why?\" she asked. |J. K. Smith met Dr. No. |So did I. |It is No. 5 at a.org/b?C=1.",
                "Er kam am 3. Oktober, z. B. mit uns. |Das ist ein Fehler. |1990 war er 20. |Wir nicht.",
                "« Tu viens ? » demanda M. Roy. |« Non. » |Il resta.",
                "お茶が好きです。|「本当？」と聞いた。|はい。",
                "Τι κάνεις; |Είμαι καλά, κ. Παππά. |«Πού είσαι;» |Εδώ. |I saw α; Tom did not.",
                "Sultan IV. Murat geldi. |Bu yıl III. Napolyon tahta çıktı. |II. Dünya Savaşı bitti.",
                "He met Henry IV. |Then he left. |So am I. |It ended in World War II. |Peace came.",
                "В 1999 г. Иванов жил там. |Он уехал в 2001 г. |Однако 5 мая 2003 г. Петров был в г. Москве.",
                "all in lower case? |it is."
            })
    void abbreviationsAndQuotesEndNoSentence(String marked) {
        assertThat(Reading.of("-", marked.replace("|", ""), CUT).texts()).containsExactly(marked.split(" ?\\|", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hello there. I like tea.\nHello there. I like coffee.\nGood night. I like tea.\nGood night. I like coffee.",
                "I like tea.\nStop that. Come here. Sit down. Drink your tea.\nI like coffee.\nI like hot tea.",
                "a man in a red shirt drinks his tea\na man in a blue shirt drinks his tea\na boy in a red shirt drinks his tea",
                "Hello there. A man drinks his hot tea\nHello there. A boy drinks his hot tea\nHello there. A man drinks his iced tea",
                "Mr. Smith and Mrs. Jones met Dr. Brown.\nMr. Smith and Mrs. Jones met Dr. Green."
            })
    void aListOfSentencesIsLeftAsItIs(String text) {
        Reading reading = Reading.of("-", text);
        assertThat(reading.texts()).isEqualTo(text.lines().toList());
        assertThat(reading.notes()).isEmpty();
    }

    @Test
    void aTreebanksSentencesComeBackFromWrappedParagraphs() {
        List<String> sentences = Reading.of(
                        TestData.file("corpora/formats/en_pud-first-200.conllu"), ReadOptions.DEFAULT)
                .texts();
        assertThat(sentences).hasSize(200);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < sentences.size(); i += 5) {
            text.append(String.join(" ", sentences.subList(i, i + 5)).replaceAll("(.{1,70})( |$)", "$1\n"))
                    .append('\n');
        }
        assertThat(Reading.of("-", text.toString()).texts())
                .filteredOn(sentences::contains)
                .hasSizeGreaterThanOrEqualTo(194);
    }

    @Test
    void cuttingJoinsOnlyTheLinesThatRunOn() {
        assertThat(Reading.of("-", "A title\nI like tea. I like\ncoffee.\nNo stop", CUT)
                        .texts())
                .containsExactly("A title", "I like tea.", "I like coffee.", "No stop");
    }
}
