package org.analogyindex.searcher.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table of sentences in which any two rows and any two columns with four filled cells form an analogy. In an indexed
 * inflection table, a grid is one part of speech, with a row for each lemma and a column for each set of tags.
 *
 * @param number its place in the listing, from 1
 * @param rows the number of its rows, which is not below that of its columns unless they are lemmas
 * @param filled the number of cells that hold a sentence of the corpus
 * @param saturation their share of all cells
 * @param complete whether it grew until nothing fitted; if not, the work budget stopped it
 * @param cells row by row, with null for an empty cell; the fullest rows and columns are first, and are the only ones
 *     given if the query set a limit; but the row and column of a focus come before them
 * @param headings for each column that is given, its tags; or, if the query asks, the edit that leads to it from the
 *     first column, whose own heading is empty
 * @param lemmas in an inflection table, the lemma of each row that is given
 */
public record Grid(
        long number,
        int rows,
        int columns,
        int filled,
        double saturation,
        boolean complete,
        List<List<@Nullable Cell>> cells,
        List<String> headings,
        List<String> lemmas) {
    /**
     * A sentence of the corpus, or a generated one that is proposed for an empty cell.
     *
     * @param variants an inflection table's further forms for the cell
     * @param translations the sentence's translations, if the query asks for them
     */
    public record Cell(String text, Solution.Kind kind, List<String> variants, List<String> translations) {
        public Cell(String text, Solution.Kind kind) {
            this(text, kind, List.of(), List.of());
        }
    }
}
