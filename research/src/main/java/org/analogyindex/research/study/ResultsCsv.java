package org.analogyindex.research.study;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;

/** One row a run: what names it, the four measures, and then the rest of what {@code stats} gives. */
final class ResultsCsv {
    private static final List<String> FIRST =
            List.of("corpus", "scheme", "mask", "sentences", "clusters", "analogies", "density", "proportion");

    private ResultsCsv() {}

    static void write(List<StudyRun> results, Path file) throws IOException {
        Table<StudyRun> table = new Table<>(
                List.copyOf(row(results.get(0)).keySet()),
                result -> List.of(List.copyOf(row(result).values())));
        try (OutputStream out = Files.newOutputStream(file)) {
            ResultWriter.of(Format.CSV, table, true, out).writeAll(results.iterator());
        }
    }

    private static Map<String, String> row(StudyRun result) {
        Map<String, String> row = new LinkedHashMap<>();
        FIRST.forEach(column -> row.put(column, ""));
        result.statistics().byName().forEach((key, value) -> row.put(key, Objects.toString(value, "")));
        row.put("corpus", result.corpus());
        row.put("mask", result.mask());
        row.put("clusters", Long.toString(result.clusters()));
        row.put("source", result.source());
        return row;
    }
}
