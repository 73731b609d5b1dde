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
            List.of(
                    "split",
                    "sentences",
                    "analogies",
                    "edits",
                    "groups",
                    "questions",
                    "choices",
                    "reorderings",
                    "triplets"),
            summary -> rows(summary, Long::toString));

    private static final List<String> HEADINGS = List.of(
            "Split",
            "Sentences",
            "Analogies",
            "Edits",
            "Groups",
            "Questions",
            "With choices",
            "With reorderings",
            "Triplets");

    private DatasetTables() {}

    public static TextTable forPeople(DatasetSummary summary) {
        boolean hasTriplets = summary.splits().stream().anyMatch(part -> part.triplets() > 0);
        int columns = HEADINGS.size() - (hasTriplets ? 0 : 1);
        return TextTable.of(
                HEADINGS.subList(0, columns), 1, rows(summary, NumberText::count), row -> row.subList(0, columns));
    }

    private static List<List<String>> rows(DatasetSummary summary, LongFunction<String> figure) {
        List<List<String>> rows = new ArrayList<>();
        for (DatasetSummary.Part p : summary.splits()) {
            LongStream counts = LongStream.of(
                    p.sentences(),
                    p.analogies(),
                    p.edits(),
                    p.groups(),
                    p.questions(),
                    p.choices(),
                    p.reorderings(),
                    p.triplets());
            rows.add(Stream.concat(Stream.of(p.split().toString()), counts.mapToObj(figure))
                    .toList());
        }
        return rows;
    }
}
