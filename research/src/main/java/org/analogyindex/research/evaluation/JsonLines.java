package org.analogyindex.research.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.Unpacker;

/** Reads a file with one JSON object on each line, and names the line of any fault. */
final class JsonLines {
    private JsonLines() {}

    /** The conversion refuses a row by {@link #require}. */
    static <T> List<T> read(Path file, ObjectReader json, Function<JsonNode, T> convert) {
        ObjectReader strict = json.with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        return Unpacker.open(file.toString(), (name, in) -> {
            LineReader lines = new LineReader(name, in, UTF_8);
            List<T> rows = new ArrayList<>();
            for (String line; (line = lines.next()) != null; ) {
                try {
                    if (!line.isBlank()) {
                        rows.add(convert.apply(strict.readTree(line)));
                    }
                } catch (JsonProcessingException e) {
                    throw lines.fault(lines.number(), "is malformed: each line must be one JSON object");
                } catch (IllegalArgumentException e) {
                    throw lines.fault(lines.number(), "is malformed: it " + e.getMessage());
                }
            }
            return rows;
        });
    }

    /** Refuses the row that is being converted. The words follow "it", as in "has only one choice". */
    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
