package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusLayoutsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            header-en-fr.csv                   | 2                       |     | Salut!                              |         | 1
            header-en-fr.csv                   | english WORDS/sentences |     | Hi.                                 |         | 1
            header-en-fr.csv                   |                         | fr  | Salut!                              |         | 1
            manythings-fin-2col.txt            | 2                       |     | Mene.                               |         | 0
            manythings-swe.txt                 | 1                       |     | Go.                                 |         | 0
            sigmorphon-finnish.txt             | 2                       |     | ole maikkunut                       |         | 0
            tatoeba-challenge-fin-por.txt      |                         | por | Eu nunca vou esquecer este dia.     |         | 0
            tatoeba-challenge-fin-por.txt      | 3                       |     | En unohda koskaan tätä päivää.      |         | 0
            tatoeba-export-cmn_sentences.tsv   |                         |     | 我們試試看！                        | 1       | 0
            tatoeba-export-eng.csv             |                         |     | She wanted to protect herself.      | 7382658 | 0
            tatoeba-export-eng.csv             |                         | en  | She wanted to protect herself.      | 7382658 | 0
            tatoeba-sentence-pairs-eng-vie.tsv | 2                       |     | I have to go to sleep.              | 1277    | 0
            tatoeba-sentence-pairs-eng-vie.tsv | 4                       |     | Tôi phải đi ngủ.                    | 5662    | 0
            tatoeba-sentences_detailed.csv     |                         | deu | Lass uns etwas versuchen!           | 77      | 0
            """)
    void readsRealLayouts(String name, String column, String lang, String first, String id, int headers)
            throws IOException {
        String content = Files.readString(TestData.file("corpora/formats/" + name));
        Reading reading = Reading.of(name, content, column, lang);
        assertThat(reading.texts().get(0)).isEqualTo(first);
        assertThat(reading.ids().get(0)).isEqualTo(id);
        assertThat(reading.skipped().header()).isEqualTo(headers);
        assertThat(reading.sources().size() + reading.skipped().otherLanguage() + headers)
                .isEqualTo(content.lines().count());
        assertThat(Reading.of("-", content, column, lang).texts()).isEqualTo(reading.texts());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            header-en-fr.csv                   | column': 1 ("English words/sentences"), 2 ("French words/sentences"), or 0
            manythings-fin-2col.txt            | column': 1 ("Go."), 2 ("Mene."), or 0
            manythings-swe.txt                 | column': 1 ("Go."), 2 ("Gå."), or 0
            tatoeba-challenge-fin-por.txt      | column': 3 ("En unohda
            tatoeba-sentence-pairs-eng-vie.tsv | column': 2 ("I have to go to sleep."), 4 (
            tatoeba-sentences_detailed.csv     | 'lang': eng, fra, epo, deu
            """)
    void listsTheChoicesOfRealLayouts(String name, String choices) throws IOException {
        String content = Files.readString(TestData.file("corpora/formats/" + name));
        assertThatThrownBy(() -> Reading.of(name, content))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(choices);
    }

    @Test
    void anInflectionTableGivesItsFormsWithNoChoice() throws IOException {
        String name = "sigmorphon-finnish.txt";
        String content = Files.readString(TestData.file("corpora/formats/" + name));
        assertThat(Reading.of(name, content).texts()).hasSize(300).startsWith("ole maikkunut");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tatoeba/ar", "tatoeba/de", "tatoeba/ja", "tatoeba/zh", "multi30k/de.raw-train"})
    void everyStretchOfARealCorpusIsPlainLines(String name) {
        List<String> lines = TestData.lines("corpora/" + name + ".txt.gz", 8000);
        for (int from = 0; from + 4 <= lines.size(); from += 4) {
            List<String> stretch = lines.subList(from, from + 1 + from / 4 % 4);
            List<String> read = Reading.of("-", String.join("\n", stretch)).texts();
            // A file of one line that holds four sentences is a paragraph, wherever it came from.
            if (stretch.size() > 1 || read.size() < 4) {
                assertThat(read).isEqualTo(stretch);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,000 people came.\n2,500 dogs ran.\n3,100 cats sat.",
                "1990, he left.\n1991, she left.\n1992, we left.",
                "{laughs} Go on.\n{sighs}\n{\"Go\"}",
                "\"Go.\"\n\"Run, Tom.\"\n\"Hi.\"\"Bye.\"",
                "\tIndented.\n\tAlso indented.\nTrailing.\t",
                "one,\ntwo,\nthree,\nfour,\nfive,\nsix,\nseven,\neight,\nnine,",
                "好,走。\n好,来。\n好,去。\n好,吃。\n好,喝。\n好,看。\n好,听。\n好,说。\n好,写。",
                "text\nid\nword",
                "BZh is no archive.\nx^2 is none either."
            })
    void looksLikeATableButIsNot(String content) {
        assertThat(Reading.of("f.txt", content).texts())
                .isEqualTo(content.lines().toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f.txt   | 1>Go on.~2>Yes, I do.
            f.txt   | s1>Go on.~s2>Yes, I do.
            f.txt   | Nr.>Satz~1>Go on.~2>Yes, I do.
            f.tsv   | "id">"text"~1>"Go on."~2>"Yes, I do."
            f.tsv   | id>lang>text~1>eng>Go on.~2>ENG>Yes, I do.
            f.tsv   | id>text~1>Go on.~id>text~2>Yes, I do.
            f.csv   | ,text~0,Go on.~1,"Yes, I do."
            f.csv   | text~Go on.~"Yes, I do."
            f.csv   | Satz~Go on.~"Yes, I do."
            f.csv   | sentence~Go on.~Yes, I do.
            f.csv   | My corpus~~Sentence~Go on.~"Yes, I do."
            f.csv   | sep=;~id;text~1;Go on.~2;Yes, I do.
            f.csv   | Exported,today~id,text~1,Go on.~2,"Yes, I do."
            f.csv   | text,author,year~Go on.,Ann Lee,1990~"Yes, I do.",Bo Li,1991
            -       | id,lang,text~1,en,Go on.~2,en,"Yes, I do."
            f.jsonl | "Go on."~"Yes, I do."
            f.json  | {"sentence":"Go on.","score":NaN}~{"sentence":"Yes, I do."}
            """)
    void takesTheOneColumnThatIsPlainlyText(String name, String content) {
        assertThat(Reading.of(name, content.replace('>', '\t').replace('~', '\n'))
                        .texts())
                .containsExactly("Go on.", "Yes, I do.");
    }

    @Test
    void tatoebaQuotesAreText() {
        assertThat(Reading.of("s.csv", "1\teng\t\"Go.”\n2\teng\tRun.\n3\teng\tSay \"hi\".\n")
                        .texts())
                .containsExactly("\"Go.”", "Run.", "Say \"hi\".");
    }

    @Test
    void aSpreadsheetsQuotingIsUndoneOnlyWhereItIsCertain() {
        assertThat(Reading.of("s.tsv", "1\teng\t\"Say \"\"hi\"\".\"\n2\teng\t\"Go\ton.\"\n")
                        .texts())
                .containsExactly("Say \"hi\".", "Go\ton.");
        assertThat(Reading.of("s.tsv", "1\teng\t\"Go,\n2\teng\ton.\"\n").texts())
                .containsExactly("\"Go,", "on.\"");
        assertThat(Reading.of("s.tsv", "1\teng\t\"Yes, I do.\"\n").texts()).containsExactly("\"Yes, I do.\"");
    }

    @Test
    void aFirstRowWithAnOddIdIsNoHeader() {
        assertThat(Reading.of(
                                "s.tsv",
                                "n/a\teng\tRun.\n" + "7\teng\tGo.\n8\teng\tHi.\n".repeat(2)
                                        + "9\teng\tNo.\n10\teng\tYes.\n".repeat(3))
                        .texts())
                .startsWith("Run.");
    }

    @Test
    void tatoebaEscapesALineBreakAndMarksAnUnknownLanguage() {
        Reading reading = Reading.of("s.csv", "1\teng\tGo\\\nhome.\n2\t\\N\tHi.\n", null, "eng");
        assertThat(reading.sources()).containsExactly(new Source("Go\nhome.", "s.csv", 1, "1"));
        assertThat(reading.skipped()).isEqualTo(new SkippedLines(0, 1, 0, 0));
        assertThat(reading.notes()).singleElement().asString().contains("column 3", "ids from column 1");
        assertThat(Reading.of("s.csv", "1\teng\tA \\\n2\teng\tHi.\n").texts()).containsExactly("A \\", "Hi.");
    }

    @Test
    void aSecondLanguageStopsTheReadingHoweverLateItComes() {
        String file = "1\teng\tGo on.\n".repeat(3000) + "2\tdeu\tGeh.\n";
        assertThatThrownBy(() -> Reading.of("s.tsv", file)).hasMessageContaining("'lang': eng, deu, or all");
        assertThat(Reading.of("s.tsv", file, null, "all").sources()).hasSize(3001);
        assertThat(Reading.of("s.tsv", file, null, "fra").notes())
                .last()
                .asString()
                .contains("no row is in", "eng, deu");
    }

    @Test
    void rowsThatDoNotFitAreRefusedByLineAndTheNotesAreCapped() {
        Reading reading = Reading.of("f.csv", "id,text\n1,Go on.\n" + "2,Yes, I do.\n".repeat(30) + "stray\n");
        assertThat(reading.texts()).containsExactly("Go on.");
        assertThat(reading.skipped()).isEqualTo(new SkippedLines(0, 0, 31, 1));
        assertThat(reading.notes()).hasSize(12).element(1).asString().contains("line 3 has 3 cells");
    }

    @Test
    void aBrokenQuoteIsNamedByItsLine() {
        assertThatThrownBy(() -> Reading.of("f.csv", "id,text\n1,Go on.\n2,\"Yes\n3,No.\n"))
                .hasMessageContaining("f.csv: line 3 has a quoted cell");
    }

    @Test
    void badJsonLinesAreRefusedAndTheRestIsRead() {
        String deep = "{\"text\":\"Deep.\",\"x\":" + "[".repeat(100_000) + "}";
        Reading reading = Reading.of(
                "f.jsonl", "{\"text\":\"Go.\"}\n{\"text\":\n" + deep + "\n{\"text\":\"\\ud83d\"}\n{\"text\":null}\n");
        assertThat(reading.texts()).containsExactly("Go.");
        assertThat(reading.skipped()).isEqualTo(new SkippedLines(1, 0, 3, 0));
        assertThat(reading.notes()).anyMatch(note -> note.contains("line 3") && note.contains("64 levels"));
    }

    @Test
    void nestedKeysAreChosenByNameOrLanguage() {
        String file = "{\"translation\":{\"en\":\"Go.\",\"fr\":\"Va !\"}}\n";
        assertThat(Reading.of("-", file, "FR", null).texts()).containsExactly("Va !");
        assertThat(Reading.of("-", file, null, "eng").texts()).containsExactly("Go.");
        assertThatThrownBy(() -> Reading.of("-", file, "de", null))
                .hasMessageContainingAll("no column", "translation.en");
    }

    @Test
    void aWideTableIsReadUpToTheLimit() {
        assertThat(Reading.of("f.tsv", ("Go on." + "\t0.5".repeat(9999) + "\n").repeat(3))
                        .texts())
                .containsOnly("Go on.");
        assertThatThrownBy(() -> Reading.of("f.tsv", "a\t".repeat(400_000))).hasMessageContaining("10,000 columns");
    }

    @Test
    void columnZeroTakesWholeLines() {
        assertThat(Reading.of("f.tsv", "a\tb\nc\td\n", "0", null).texts()).containsExactly("a\tb", "c\td");
    }

    @Test
    void excelsUnicodeTextLosesItsQuoting() {
        byte[] file = "\uFEFFText\r\nGo on.\r\n\"Yes, I do.\"\r\n".getBytes(UTF_16LE);
        assertThat(Reading.of("f.txt", file, ReadOptions.DEFAULT).texts())
                .containsExactly("Text", "Go on.", "Yes, I do.");
    }

    @Test
    void otherEncodingsAreNamedAndNeverGuessed() {
        byte[] file = "Go.\nCafé.\n".getBytes(ISO_8859_1);
        assertThat(Reading.of("f", file, new ReadOptions(null, null, ISO_8859_1))
                        .texts())
                .containsExactly("Go.", "Café.");
        assertThatThrownBy(() -> Reading.of("f", file, ReadOptions.DEFAULT))
                .hasMessageContaining("line 2 is not UTF-8");
        assertThatThrownBy(() -> Reading.of("f", "Go.".getBytes(UTF_16LE), ReadOptions.DEFAULT))
                .hasMessageContaining("'encoding'");
    }

    @Test
    void theSentenceLimitCountsCodePoints() {
        Reading reading = Reading.of("f", "😀".repeat(4096) + "\n" + "語".repeat(4097) + "\n");
        assertThat(reading.sources()).hasSize(1);
        assertThat(reading.notes()).singleElement().asString().contains("line 2", "4,096");
    }

    @Test
    void anEndlessLineOrCellIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'a';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'a');
                return length;
            }
        };
        assertThatThrownBy(() -> CorpusReader.read("f", endless, ReadOptions.DEFAULT, source -> {}, Progress.NONE))
                .hasMessageContainingAll("line 1", "1,048,576");
        assertThatThrownBy(() -> Reading.of("f.csv", "id,text\n1,\"Go\n" + "2,Go on.\n".repeat(200_000)))
                .hasMessageContainingAll("line 2", "1,048,576");
    }

    @Test
    void eachColumnUnderAHeaderIsACorpus(@TempDir Path folder) throws IOException {
        String aligned = Files.writeString(folder.resolve("a.tsv"), "id\ten\tfr\n1\tGo.\tVa !\n")
                .toString();
        String plain = Files.writeString(folder.resolve("en.tok.txt"), "go .\n").toString();
        assertThat(CorpusReader.corpora(aligned, ReadOptions.DEFAULT))
                .containsExactly(
                        new NamedCorpus("en", aligned, new ReadOptions("2", null, UTF_8)),
                        new NamedCorpus("fr", aligned, new ReadOptions("3", null, UTF_8)));
        assertThat(CorpusReader.corpora(plain, ReadOptions.DEFAULT))
                .containsExactly(new NamedCorpus("en.tok", plain, ReadOptions.DEFAULT));
    }

    @Test
    void theRealAlignedTableHoldsFiveCorpora() {
        String file =
                TestData.file("corpora/tatoeba/aligned-en-fr-de-pl-fi.tsv").toString();
        List<NamedCorpus> corpora = CorpusReader.corpora(file, ReadOptions.DEFAULT);
        assertThat(corpora).extracting(NamedCorpus::name).containsExactly("en", "fr", "de", "pl", "fi");
        assertThat(CorpusReader.read(file, corpora.get(4).options(), source -> {}, Progress.NONE))
                .isEqualTo(new SkippedLines(0, 0, 0, 1));
    }
}
