package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.analogyindex.indexer.internal.corpus.QuestionReader.Row;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionReaderTest {
    @TempDir
    Path folder;

    @Test
    void randomQuestionsComeBackFromTsvAndCsv() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            String delimiter = List.of("\t", ",", ";").get(seed % 3);
            int columns = List.of(1, 3, 4).get(random.nextInt(3));
            int width = Math.max(2, columns + random.nextInt(2));
            StringBuilder file = new StringBuilder();
            if (random.nextBoolean()) {
                file.append(
                        String.join(delimiter, List.of("A", "B", "C", "D", "E").subList(0, width)) + "\n");
            }
            List<Row> expected = new ArrayList<>();
            for (int rows = 3 + random.nextInt(9); rows > 0; rows--) {
                List<String> cells = Reading.sentences(random, width);
                file.append(random.nextInt(6) == 0 ? "\n" : "");
                expected.add(new Row(file.toString().lines().count() + 1, cells.subList(0, columns), ""));
                file.append(cells.stream()
                        .map(cell -> delimiter.equals("\t") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(delimiter, "", "\n")));
            }
            assertThat(read(delimiter.equals("\t") ? "q.tsv" : "q.csv", file.toString(), columns))
                    .as("seed %d", seed)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            q.txt   | 3 | a>b>c                                   | a/b/c
            q.txt   | 3 | 12>13>22>23~14>15>24>25                 | 12/13/22~14/15/24
            q.txt   | 3 | cat>cats>dog~English>French>German      | cat/cats/dog~English/French/German
            q.txt   | 3 | word>words>text~cat>cats>dog            | word/words/text~cat/cats/dog
            q.txt   | 3 | cat,cats,dog                            | cat/cats/dog
            q.tsv   | 3 | My questions~id>A>B>C~7>cat>cats>dog    | cat/cats/dog
            q.tsv   | 3 | D>C>B>A~dogs>dog>cats>cat               | cat/cats/dog
            q.jsonl | 3 | ["cat","cats","dog"]                    | cat/cats/dog
            q.jsonl | 3 | {"a":"cat","b":"cats","c":"dog"}        | cat/cats/dog
            q.txt   | 4 | : plural~cat cats dog dogs~: x y z~a b c d | cat/cats/dog/dogs~a/b/c/d
            q.txt   | 3 | : plural~cat cats dog dogs              | cat/cats/dog
            q.txt   | 4 | cat cats dog dogs                       | cat/cats/dog/dogs
            q.txt   | 1 | text~Yes, I do.~: a colon               | text~Yes, I do.~: a colon
            q.txt   | 1 | 1>eng>Go on.~2>eng>Yes.                 | Go on.~Yes.
            q.csv   | 1 | sentence~"Yes, I do."                   | Yes, I do.
            """)
    void readsQuestionsAsPeopleWriteThem(String name, int columns, String content, String expected) throws IOException {
        assertThat(read(name, content.replace('>', '\t').replace('~', '\n'), columns))
                .extracting(row -> String.join("/", row.cells()))
                .containsExactly(expected.split("~", -1));
    }

    @Test
    void everyRowAndLeadingColumnThatIsPassedOverIsNoted() throws IOException {
        assertThat(notes("\n\ncat\tcats\tdog\tdogs\n")).isEmpty();
        assertThat(notes("a\tb\tc\ncat\tcats\tdog\n")).containsExactly("passed over line 1 as a header or title");
        assertThat(notes("Mine\nid\tA\tB\tC\n7\tcat\tcats\tdog\nid\tA\tB\tC\n8\tgo\twent\tdo\n"))
                .containsExactly("passed over lines 1, 2, 4 as a header or title", "read columns 2, 3, 4");
    }

    private List<String> notes(String content) throws IOException {
        String file = Files.writeString(folder.resolve("q.tsv"), content).toString();
        return QuestionReader.read(file, 3, UTF_8, row -> {}).stream()
                .map(note -> note.replace(file + ": ", ""))
                .toList();
    }

    @Test
    void aBadRowIsNamedByItsLine() {
        assertThatThrownBy(() -> read("q", "x\ty\tz\n\nx\ty\n", 3)).hasMessageContaining("line 3 has 2 columns");
        assertThatThrownBy(() -> read("q", "x\ty\nx\ty\tz\n", 3)).hasMessageContaining("line 1 has 2 columns");
        assertThatThrownBy(() -> read("q", "x\t\u00a0\tz\n", 3)).hasMessageContaining("line 1 has nothing in column 2");
        assertThatThrownBy(() -> read("q", "i like tea .\n", 3)).hasMessageContaining("separate them with tabs");
        assertThatThrownBy(() -> read("q", ": s\nNew York a b c\n", 4)).hasMessageContaining("line 2 has 5 words");
        assertThatThrownBy(() -> read("q", "a".repeat(4097), 1)).hasMessageContainingAll("line 1", "4,096");
        assertThatThrownBy(() -> read("q.csv", "A,B,C\ngo,went,do\nyes, sir,no,maybe\n", 3))
                .hasMessageContaining("line 3 has more cells");
    }

    @ParameterizedTest
    @CsvSource({
        "questions/sentences.tsv, 5000",
        "questions/words.tsv, 8000",
        "questions/google-questions-words.txt, 19544"
    })
    void readsTheRealQuestionFiles(String name, int count) {
        List<Row> rows = new ArrayList<>();
        QuestionReader.read(TestData.file(name).toString(), 4, UTF_8, rows::add);
        List<String> lines = TestData.lines(name);
        assertThat(rows).hasSize(count);
        assertThat(rows)
                .allMatch(row -> lines.get((int) row.line() - 1)
                        .startsWith(String.join(name.endsWith(".tsv") ? "\t" : " ", row.cells())));
    }

    private List<Row> read(String name, String content, int columns) throws IOException {
        List<Row> rows = new ArrayList<>();
        QuestionReader.read(Files.writeString(folder.resolve(name), content).toString(), columns, UTF_8, rows::add);
        return rows;
    }
}
