package org.analogyindex.research.study;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

    /** Refused runs come last, with no figures. Only if there are any is there a column that says why. */
    static void write(List<StudyRun> results, List<RefusedRun> refused, Path file) throws IOException {
        List<Map<String, String>> rows = new ArrayList<>();
        results.forEach(result -> rows.add(row(result)));
        refused.forEach(run -> rows.add(Map.of(
                "corpus", run.corpus().name(),
                "scheme", run.scheme().toString(),
                "mask", run.mask(),
                "source", run.corpus().source(),
                "refused", run.reason())));
        List<String> columns = new ArrayList<>(rows.get(0).keySet());
        if (!refused.isEmpty()) {
            columns.add("refused");
        }
        Table<Map<String, String>> table = new Table<>(
                columns,
                row -> List.of(columns.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList()));
        try (OutputStream out = Files.newOutputStream(file)) {
            ResultWriter.of(Format.CSV, table, true, out).writeAll(rows.iterator());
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
