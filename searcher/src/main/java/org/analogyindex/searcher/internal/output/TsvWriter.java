package org.analogyindex.searcher.internal.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Truncation;

/** Writes TSV. No cell holds a tab or a line end, since its white space becomes single spaces. */
public final class TsvWriter<T> extends TableWriter<T> {
    private final CellOutput out;
    private final boolean marksLimits;

    public TsvWriter(Table<T> table, OutputStream stream, boolean marksLimits) {
        super(table);
        this.marksLimits = marksLimits;
        out = new CellOutput(stream, table.tsvColumns() + 1, (column, cell) -> Normalization.singleSpacedUtf8(cell));
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        boolean marked = marksLimits ? !reasons.isEmpty() : reasons.contains(Truncation.BUDGET);
        for (List<String> row : table.rows().apply(result)) {
            for (int i = 0; i < table.tsvColumns(); i++) {
                out.cell(i, row.get(i));
                out.separator(marked || i + 1 < table.tsvColumns() ? '\t' : '\n');
            }
            if (marked) {
                out.cell(table.tsvColumns(), "truncated: " + Truncation.label(reasons));
                out.separator('\n');
            }
        }
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }
}
