package org.analogyindex.searcher.internal.grid;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.solver.internal.paradigm.FormGuess;
import org.analogyindex.solver.internal.paradigm.FormTable;
import org.analogyindex.solver.internal.paradigm.Gaps;
import org.analogyindex.solver.internal.paradigm.TagColumn;
import org.jspecify.annotations.Nullable;

/** The grids of an inflection table: one for each part of speech, the one with the most forms first. Not thread-safe. */
final class TableGrids implements GridListing {
    /** Nobody asked for a proposal, so it must be likelier than all other forms together. */
    private static final double LEAST_SCORE = 0.5;

    /** Each takes about a millisecond. */
    private static final long MOST_CELLS_TO_FILL = 50_000;

    private static final int ROWS_IN_A_PART = 8;
    private static final int BYTES_OF_A_CELL = 100;

    private final Paradigms paradigms;
    private final FormTable table;
    private final GridQuery query;
    private final @Nullable String focus;
    private final Iterator<List<TagColumn>> partsOfSpeech;
    private long number;

    TableGrids(Paradigms paradigms, GridQuery query) {
        this.paradigms = paradigms;
        this.query = query;
        table = paradigms.table();
        focus = query.focus() == null ? null : Paradigms.plain(query.focus());
        partsOfSpeech = table.columns().stream()
                .collect(Collectors.groupingBy(TagColumn::partOfSpeech, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(columns -> focus == null || !focusRows(columns).isEmpty())
                .sorted(Comparator.comparingInt(columns -> -columns.stream()
                        .mapToInt(column -> column.lemmas().size())
                        .sum()))
                .toList()
                .iterator();
    }

    @Override
    public boolean hasNext() {
        return partsOfSpeech.hasNext();
    }

    @Override
    public Grid next() {
        List<TagColumn> columns = partsOfSpeech.next();
        Int2IntMap cellsOfRow = new Int2IntOpenHashMap();
        columns.forEach(column -> column.lemmas().forEach(lemma -> cellsOfRow.mergeInt(lemma, 1, Integer::sum)));
        IntSet first = focusRows(columns);
        IntList rows =
                IntArrayList.wrap(cellsOfRow.keySet().intStream().sorted().toArray());
        rows.sort((a, b) -> first.contains(a) == first.contains(b)
                ? cellsOfRow.get(b) - cellsOfRow.get(a)
                : first.contains(a) ? -1 : 1);
        int filled = cellsOfRow.values().intStream().sum();
        // A table is listed whole however sparse it is, unless the query asks for fuller grids than usual.
        double least = query.minSaturation() > GridQuery.DEFAULT.minSaturation() ? query.minSaturation() : 0;
        while (rows.size() > 1 && filled < least * rows.size() * columns.size()) {
            filled -= cellsOfRow.get(rows.removeInt(rows.size() - 1));
        }
        IntList shownRows = rows.subList(0, Math.min(rows.size(), query.rowsShown()));
        List<TagColumn> shownColumns = fullest(columns, shownRows);
        return new Grid(
                ++number,
                rows.size(),
                columns.size(),
                filled,
                filled / ((double) rows.size() * columns.size()),
                true,
                cells(shownRows, shownColumns, new Gaps(columns, cellsOfRow.size())),
                shownColumns.stream().map(TagColumn::heading).toList(),
                shownRows.intStream().mapToObj(table::lemma).toList());
    }

    /** The rows whose lemma is the focus, or else those that have it as a form. */
    private IntSet focusRows(List<TagColumn> columns) {
        IntSet byLemma = new IntOpenHashSet();
        IntSet byForm = new IntOpenHashSet();
        for (TagColumn column : focus == null ? List.<TagColumn>of() : columns) {
            for (int lemma : column.lemmas()) {
                if (table.lemma(lemma).equalsIgnoreCase(focus)) {
                    byLemma.add(lemma);
                } else if (column.forms(lemma).stream().anyMatch(form -> form.equalsIgnoreCase(focus))) {
                    byForm.add(lemma);
                }
            }
        }
        return byLemma.isEmpty() ? byForm : byLemma;
    }

    /** The columns that have the most forms in some rows, in the table's order. */
    private List<TagColumn> fullest(List<TagColumn> columns, IntList rows) {
        if (columns.size() <= query.columnsShown()) {
            return columns;
        }
        Map<TagColumn, Integer> forms = new HashMap<>();
        rows.forEach(lemma -> table.columnsOf(lemma).forEach(column -> forms.merge(column, 1, Integer::sum)));
        Set<TagColumn> fullest = columns.stream()
                .sorted(Comparator.comparingInt(column -> -forms.getOrDefault(column, 0)))
                .limit(query.columnsShown())
                .collect(Collectors.toSet());
        return columns.stream().filter(fullest::contains).toList();
    }

    private List<List<Grid.@Nullable Cell>> cells(IntList rows, List<TagColumn> columns, Gaps gaps) {
        long empty = columns.stream()
                .mapToLong(column ->
                        rows.intStream().filter(lemma -> !column.has(lemma)).count())
                .sum();
        if (query.fill() && empty > MOST_CELLS_TO_FILL * query.effort()) {
            throw new BadInputException(
                    "fill",
                    "a grid has " + NumberText.count(empty, "empty cell") + ", and the limit for filling is "
                            + NumberText.count(MOST_CELLS_TO_FILL * query.effort(), "cell"),
                    Hint.of("take fewer with %s, or ask inflect for those that you need", Hint.option("rows")));
        }
        List<List<Grid.@Nullable Cell>> cells = new ArrayList<>();
        OrderedParts.overRange(
                        rows.size(),
                        ROWS_IN_A_PART,
                        (from, to) -> rows.subList(from, to).intStream().mapToObj(lemma -> row(lemma, columns, gaps)),
                        row -> BYTES_OF_A_CELL * row.size())
                .forEach(query.fill() ? Parallel.allCores() : 1, cells::add);
        return Collections.unmodifiableList(cells);
    }

    private List<Grid.@Nullable Cell> row(int lemma, List<TagColumn> columns, Gaps gaps) {
        Deadline.check();
        List<TagColumn> filled = table.columnsOf(lemma).stream()
                .filter(column -> column.partOfSpeech().equals(columns.get(0).partOfSpeech()))
                .toList();
        List<Grid.@Nullable Cell> row = new ArrayList<>(columns.size());
        for (TagColumn column : columns) {
            List<String> forms = column.forms(lemma);
            if (!forms.isEmpty()) {
                List<String> variants = List.copyOf(forms.subList(1, forms.size()));
                row.add(new Grid.Cell(forms.get(0), Solution.Kind.ATTESTED, variants, List.of()));
            } else {
                row.add(query.fill() && gaps.isMissing(filled, column) ? proposal(lemma, column) : null);
            }
        }
        return Collections.unmodifiableList(row);
    }

    private Grid.@Nullable Cell proposal(int lemma, TagColumn column) {
        FormGuess guess = paradigms.guesser().guess(table.lemma(lemma), column);
        return guess == null || guess.score() < LEAST_SCORE
                ? null
                : new Grid.Cell(guess.form(), Solution.Kind.GENERATED);
    }
}
