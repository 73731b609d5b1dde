package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.LineReader;
import org.junit.jupiter.api.Test;

/** Seeded round trips: what an obvious writer puts into each layout is what the reader gives back. */
class CorpusPropertiesTest {
    private static final int SEEDS = 200;

    @Test
    void linesAreThoseOfTheJdkHoweverTheBytesArrive() throws IOException {
        String[] pieces = {"\n", "\r", "\r\n", "a", "é", "😀", " ", "\t", "x".repeat(9000)};
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(30), 0, pieces.length).forEach(i -> text.append(pieces[i]));
            Charset charset = List.of(UTF_8, UTF_16LE, UTF_16BE).get(seed % 3);
            InputStream trickle = new ByteArrayInputStream(("\uFEFF" + text).getBytes(charset)) {
                @Override
                public synchronized int read(byte[] bytes, int offset, int length) {
                    return super.read(
                            bytes, offset, Math.min(length, 1 + random.nextInt(random.nextBoolean() ? 3 : 999)));
                }

                @Override
                public synchronized int available() {
                    return 0;
                }
            };
            LineReader lines = new LineReader("f", trickle, UTF_8);
            List<String> read = new ArrayList<>();
            for (String line; (line = lines.next()) != null; ) {
                read.add(line);
            }
            assertThat(read)
                    .as("seed %d", seed)
                    .isEqualTo(text.toString().lines().toList());
        }
    }

    @Test
    void aBadByteIsNamedByItsOwnLine() {
        for (int seed = 0; seed < 20; seed++) {
            int line = new Random(seed).nextInt(9000);
            byte[] bytes = "go on.\n".repeat(9000).getBytes(UTF_8);
            bytes[7 * line + 2] = (byte) 0x80;
            assertThatThrownBy(() -> Reading.of("f.txt", bytes, ReadOptions.DEFAULT))
                    .hasMessageContainingAll("f.txt: line " + (line + 1) + " ", "'encoding'");
        }
    }

    @Test
    void sentencesAreNeverTakenForATable() {
        for (int seed = 0; seed < 10 * SEEDS; seed++) {
            Random random = new Random(seed);
            List<String> lines = Reading.sentences(random, 1 + random.nextInt(seed % 2 == 0 ? 4 : 30));
            if (random.nextBoolean()) {
                int at = random.nextInt(lines.size());
                lines.set(at, lines.get(at).replaceFirst(" ", "\t"));
            }
            assertThat(Reading.of(seed % 3 == 0 ? "-" : "f.txt", String.join("\n", lines))
                            .texts())
                    .as("seed %d", seed)
                    .isEqualTo(lines);
        }
    }

    @Test
    void csvComesBackWithItsIdsAndLines() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            String delimiter = List.of(",", ";", "\t").get(seed % 3);
            String ending = random.nextBoolean() ? "\n" : "\r\n";
            int headings = random.nextInt(3);
            StringBuilder file = new StringBuilder(headings == 2 ? "My corpus" + delimiter + ending + ending : "");
            file.append(headings > 0 ? "ID" + delimiter + "Sentence" + ending : "");
            int blanks = headings / 2;
            List<Source> expected = new ArrayList<>();
            List<String> sentences = Reading.sentences(random, 6 + random.nextInt(20));
            sentences.add("Say \"hi\" now.");
            for (String sentence : sentences) {
                if (random.nextInt(8) == 0) {
                    file.append(random.nextBoolean() ? delimiter : "").append(ending);
                    blanks++;
                }
                String text = random.nextInt(12) == 0 ? sentence.replaceFirst(" ", "\n") : sentence;
                String id = Integer.toString(100 + expected.size());
                expected.add(new Source(text, "f.csv", file.toString().lines().count() + 1, id));
                boolean quoted = text.contains(delimiter) || text.contains("\"") || text.contains("\n");
                file.append(id + delimiter + (quoted ? '"' + text.replace("\"", "\"\"") + '"' : text) + ending);
            }
            Reading reading = Reading.of("f.csv", file.toString());
            assertThat(reading.sources()).as("seed %d", seed).isEqualTo(expected);
            assertThat(reading.skipped()).as("seed %d", seed).isEqualTo(new SkippedLines(blanks, 0, 0, headings));
        }
    }

    @Test
    void tatoebaRowsComeBackThroughTheirEscapes() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            StringBuilder file = new StringBuilder();
            List<Source> expected = new ArrayList<>();
            int id = 0;
            for (String sentence : Reading.sentences(random, 1 + random.nextInt(20))) {
                String text = sentence.replaceFirst(
                        " ", List.of(" ", " ", "\n", "\t", "\\\\").get(random.nextInt(5)));
                String language = List.of("eng", "eng", "deu", "\\N").get(id++ == 0 ? 0 : random.nextInt(4));
                if (language.equals("eng")) {
                    expected.add(
                            new Source(text, "s.csv", file.toString().lines().count() + 1, Integer.toString(id)));
                }
                file.append(id + "\t" + language + "\t" + text.replaceAll("[\\\\\t\n]", "\\\\$0"));
                file.append(seed % 2 == 0 ? "\n" : "\tuser" + (char) ('a' + id) + "\t\\N\t2010-10-11 09:53:14\n");
            }
            Reading reading = Reading.of("s.csv", file.toString(), null, "eng");
            assertThat(reading.sources()).as("seed %d", seed).isEqualTo(expected);
            assertThat(reading.skipped()).isEqualTo(new SkippedLines(0, id - expected.size(), 0, 0));
        }
    }

    @Test
    void jsonLinesComeBackInAnyKeyOrder() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            StringBuilder file = new StringBuilder();
            List<Source> expected = new ArrayList<>();
            for (String text : Reading.sentences(random, 1 + random.nextInt(20))) {
                int line = expected.size() + 1;
                expected.add(new Source(text, "-", line, Integer.toString(line)));
                String json = "\"text\": \""
                        + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
                String rest = "\"id\":" + line + ",\"meta\":{\"by\":\"Ann Lee\",\"v\":[1,{\"text\":2}]}";
                file.append("{" + (random.nextBoolean() ? json + "," + rest : rest + "," + json) + "}\n");
            }
            assertThat(Reading.of("-", file.toString()).sources())
                    .as("seed %d", seed)
                    .isEqualTo(expected);
        }
    }

    @Test
    void anyJumbleIsAccountedForOrRefusedInOneLine() {
        String[] pieces = {
            "\n", "\n", "\n", "\t", ",", ";", "1", "eng", "text", "id", "Go on.", " ", "{", "}", "[", ":", "\"", "\\"
        };
        String[] names = {"f.txt", "f.csv", "f.tsv", "f.jsonl"};
        for (int seed = 0; seed < 10 * SEEDS; seed++) {
            Random random = new Random(seed);
            boolean joinsLines = seed % 8 < 4;
            StringBuilder file = new StringBuilder();
            random.ints(random.nextInt(40), 0, pieces.length - (joinsLines ? 0 : 2))
                    .forEach(i -> file.append(pieces[i]));
            try {
                Reading reading = Reading.of(names[seed % 4], file.toString());
                SkippedLines skipped = reading.skipped();
                long rows = reading.sources().size() + skipped.blank() + skipped.refused() + skipped.header();
                long lines = file.toString().lines().count();
                assertThat(rows).as("seed %d", seed).isBetween(joinsLines ? Math.min(1, lines) : lines, lines);
            } catch (BadInputException e) {
                assertThat(e.getMessage())
                        .as("seed %d", seed)
                        .startsWith(names[seed % 4])
                        .containsAnyOf("'column'", "'lang'", "'encoding'", "JSON Lines")
                        .hasLineCount(1);
            }
        }
    }
}
