package org.analogyindex.indexer.internal.tables;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table.
 *
 * @param line the line on which it starts
 * @param cells its cells, without quoting or escapes
 * @param lists the texts of each cell that is a list, by the cell's index. The cell itself is the first of them.
 * @param problem why it could not be split into cells, reading on from "line 7 "
 * @param morphology the lemmas and tags of a treebank's sentence
 */
public record TableRow(
        long line,
        List<String> cells,
        Map<Integer, List<String>> lists,
        @Nullable String problem,
        @Nullable String morphology) {
    public TableRow(long line, List<String> cells, Map<Integer, List<String>> lists, @Nullable String problem) {
        this(line, cells, lists, problem, null);
    }

    public TableRow(long line, List<String> cells, @Nullable String problem) {
        this(line, cells, Map.of(), problem);
    }

    public TableRow(long line, List<String> cells) {
        this(line, cells, null);
    }

    /** The cell at that index, or an empty one past the row's end. */
    public String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** The items of the cell at that index, if it is a list, and otherwise the cell alone. */
    public List<String> texts(int index) {
        List<String> items = lists.isEmpty() ? null : lists.get(index);
        return items == null || items.isEmpty() ? List.of(cell(index)) : items;
    }

    /** How many cells there are up to the last that is not blank. */
    public int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }

    /** How many cells are not blank. */
    public int filled() {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    public boolean isBlank() {
        return problem == null && width() == 0;
    }
}
