package org.analogyindex.searcher.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table of sentences in which any two rows and any two columns with four filled cells form an analogy.
 *
 * @param number its place in the listing, from 1
 * @param rows the number of its rows, which is not below that of its columns
 * @param filled the number of cells that hold a sentence of the corpus
 * @param saturation their share of all cells
 * @param complete whether it grew until nothing fitted; if not, the work budget stopped it
 * @param cells row by row, with null for an empty cell; the fullest rows and columns are first, and are the only ones
 *     given if the query set a limit; but the row and column of a focus come before them
 */
public record Grid(
        long number,
        int rows,
        int columns,
        int filled,
        double saturation,
        boolean complete,
        List<List<@Nullable Cell>> cells) {
    /** A sentence of the corpus, or a generated one that is proposed for an empty cell. */
    public record Cell(String text, Solution.Kind kind) {}
}
