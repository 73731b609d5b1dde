package org.analogyindex.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Finds the real corpora and their expected results. A test that asks is skipped, visibly, where they are missing. */
public final class TestData {
    /** The paper's Figure 1: one analogy. */
    public static final List<String> BASE =
            List.of("i like tea .", "i like coffee .", "i like hot tea .", "i like hot coffee .");

    private TestData() {}

    /** A file under the folder that ANALOGY_TEST_DATA names, such as {@code corpora/words/de-20k.txt}. */
    public static Path file(String name) {
        String root = System.getenv("ANALOGY_TEST_DATA");
        assumeTrue(root != null && !root.isBlank(), "ANALOGY_TEST_DATA is not set");
        return Path.of(root, name);
    }

    /** The first lines of such a file, which may be gzipped. */
    public static List<String> lines(String name, long limit) {
        try (InputStream raw = Files.newInputStream(file(name));
                InputStream in = name.endsWith(".gz") ? new GZIPInputStream(raw) : raw;
                BufferedReader reader = new BufferedReader(new InputStreamReader(in, UTF_8))) {
            return reader.lines().limit(limit).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All lines of such a file. */
    public static List<String> lines(String name) {
        return lines(name, Long.MAX_VALUE);
    }
}
