package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.corpus.BenchmarkReader.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BenchmarkReaderTest {
    private static final Map<String, String> BATS = Map.of(
            "3_Encyclopedic/E10 [male - female].txt", "king\tqueen/monarch\r\nuncle\taunt/auntie\r\n\r\n",
            "3_Encyclopedic/E2 [country - language].txt", "peru spanish\nfrance french\nwales welsh/english",
            "README.md", "About it",
            "metadata.json", "{\n}");

    @TempDir
    Path folder;

    @Test
    void aFolderOrAZipOfPairsAsksEachPairAgainstEveryOther() throws IOException {
        Path zip = folder.resolve("bats.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> file : BATS.entrySet()) {
                write("bats/" + file.getKey(), file.getValue());
                out.putNextEntry(new ZipEntry("BATS/" + file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        assertThat(read(folder.resolve("bats")))
                .hasSize(3 * 2 + 2)
                .isEqualTo(read(zip))
                .startsWith(new Question("peru", "spanish", "france", List.of("french"), "E2 [country - language]"))
                .endsWith(new Question("uncle", "aunt", "king", List.of("queen", "monarch"), "E10 [male - female]"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ": one\nab cd ef gh\n: two\nij kl mn op\n",
                ": one\nab\tcd\tef\tgh\n: two\nij\tkl\tmn\top\n",
                "category\tword1\tword2\tword3\tword4\none\tab \tcd\tef\tgh\ntwo\tij\tkl\tmn\top\n",
                ": one\nab\u00A0cd ef gh\n: two\nij kl mn op\n",
                """
                {"a": "abc", "b": "cd", "c": "ef", "d": "gh", "group": "one"}
                {"a": "ij", "b": "kl", "c": "mn", "d": "op", "group": "two"}
                """
            })
    void sectionsAreGroups(String text) throws IOException {
        assertThat(read(write("q.txt", text)))
                .extracting(q -> q.group() + " " + q.c() + " " + q.answers())
                .containsExactly("one ef [gh]", "two mn [op]");
    }

    @Test
    void filesAreGroupsUnlessThereIsJustOneOfFourColumns() throws IOException {
        Path first = write("x/q.tsv", "a a\tb b\tc c\td d\n");
        Path second = write("y/q.tsv", "source\ttarget\nI ran.\tI run.\nI sat.\tI sit.\n");
        assertThat(read(first)).extracting(Question::group).containsOnlyNulls();
        assertThat(read(first, second))
                .extracting(Question::group)
                .containsExactly("q", "q (" + second + ")", "q (" + second + ")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            king|queen / monarch/|2
            cat|feline,animal|2
            thousand|1,000|1
            1/2|2/4|1
            m/s|km/h|1
            He ran.|He runs./He is running.|2
            Ants are insects.|Snakes are Serpentes /sɜːr/.|1
            Hi.|Hello and/or goodbye.|1
            he said yes|he said yes/no|1
            """)
    void aSlashInASentenceIsText(String cue, String cell, int answers) {
        assertThat(AnswerLists.of(cue, cell)).hasSize(answers);
    }

    @Test
    void whatCannotBeQuestionsIsRefused() {
        assertThatThrownBy(() -> read(write("one.tsv", "king\tqueen\n"))).hasMessageContaining("only pair");
        assertThatThrownBy(() -> read(write("gap.tsv", "a\tb\nc\td\ne\n"))).hasMessageContaining("line 3");
        assertThatThrownBy(() -> read(write("mixed.tsv", "a\tb\nc\td\ne\tf\tg\th\n")))
                .hasMessageContaining("line 3");
        assertThatThrownBy(() -> read(write("huge.tsv", "king\tqueen\n".repeat(2001))))
                .hasMessageContaining("4,002,000");
    }

    private static List<Question> read(Path... paths) {
        return BenchmarkReader.read(List.of(paths), UTF_8, Progress.NONE);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
