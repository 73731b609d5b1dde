package org.analogyindex.research.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.dataset.DatasetSummary;
import org.analogyindex.searcher.form.Table;

/** The splits of a dataset, one a row. */
public final class DatasetTables {
    public static final Table<DatasetSummary> FOR_PROGRAMS = new Table<>(
            List.of("split", "sentences", "analogies", "edits", "groups", "questions", "choices", "reorderings"),
            summary -> rows(summary, Long::toString));

    private static final List<String> HEADINGS = List.of(
            "Split", "Sentences", "Analogies", "Edits", "Groups", "Questions", "With choices", "With reorderings");

    private DatasetTables() {}

    public static TextTable forPeople(DatasetSummary summary) {
        return new TextTable(HEADINGS, 1, rows(summary, NumberText::count));
    }

    private static List<List<String>> rows(DatasetSummary summary, LongFunction<String> figure) {
        List<List<String>> rows = new ArrayList<>();
        for (DatasetSummary.Part p : summary.splits()) {
            LongStream counts = LongStream.of(
                    p.sentences(), p.analogies(), p.edits(), p.groups(), p.questions(), p.choices(), p.reorderings());
            rows.add(Stream.concat(Stream.of(p.split().toString()), counts.mapToObj(figure))
                    .toList());
        }
        return rows;
    }
}
