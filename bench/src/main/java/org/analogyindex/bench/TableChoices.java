package org.analogyindex.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.analogyindex.solver.internal.paradigm.FormGuesser;
import org.analogyindex.solver.internal.paradigm.FormTable;
import org.analogyindex.solver.internal.paradigm.TagColumn;
import org.analogyindex.solver.internal.paradigm.TagSet;

/** The choices of a form that the weights of {@code inflect} are fitted on: rows held out of training tables. */
final class TableChoices {
    private static final List<String> LANGUAGES =
            List.of("arabic", "english", "finnish", "german", "navajo", "turkish");
    private static final int HELD_OUT = 1000;

    private TableChoices() {}

    static ChoiceModel read(Path data) throws IOException {
        ChoiceModel choices = new ChoiceModel();
        for (String language : LANGUAGES) {
            List<String[]> rows =
                    SolvingBenchmark.lines(data.resolve("morphology/" + language + "-train.tsv.gz"), Long.MAX_VALUE)
                            .stream()
                            .map(line -> line.split("\t", -1))
                            .toList();
            FormTable table = new FormTable();
            rows.subList(HELD_OUT, rows.size()).forEach(row -> table.add(row[0], row[1], row[2]));
            FormGuesser guesser = new FormGuesser(table);
            for (String[] row : rows.subList(0, HELD_OUT)) {
                TagColumn column = table.column(TagSet.parse(row[2]));
                Map<String, double[]> options = column == null ? Map.of() : guesser.options(row[0], column);
                double[] right = options.get(row[1]);
                if (right != null) {
                    choices.add(List.copyOf(options.values()), right);
                }
            }
        }
        return choices;
    }
}
