package org.analogyindex.searcher.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.internal.tokens.Normalization;

/** Writes TSV. In an export, a cell is often the very string that stands above it, and is then not encoded again. */
final class TsvWriter<T> extends TableWriter<T> {
    private final OutputStream out;
    private final boolean marksLimits;
    private final Object[] lastCells;
    private final byte[][] lastBytes;
    private final byte[] buffer = new byte[1 << 16];
    private int used;

    TsvWriter(Table<T> table, OutputStream out, boolean marksLimits) {
        super(table);
        this.out = out;
        this.marksLimits = marksLimits;
        lastCells = new Object[table.tsvColumns()];
        lastBytes = new byte[table.tsvColumns()][];
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        boolean marked = marksLimits ? !reasons.isEmpty() : reasons.contains(Truncation.BUDGET);
        for (List<String> row : table.rows().apply(result)) {
            for (int i = 0; i < table.tsvColumns(); i++) {
                append(encode(i, row.get(i)), marked || i + 1 < table.tsvColumns() ? '\t' : '\n');
            }
            if (marked) {
                append(("truncated: " + Truncation.label(reasons)).getBytes(UTF_8), '\n');
            }
        }
    }

    @Override
    public void finish() throws IOException {
        out.write(buffer, 0, used);
        out.flush();
    }

    private byte[] encode(int column, Object cell) {
        if (lastCells[column] != cell) {
            lastCells[column] = cell;
            lastBytes[column] = Normalization.singleSpacedUtf8(cell.toString());
        }
        return lastBytes[column];
    }

    private void append(byte[] cell, char separator) throws IOException {
        if (used + cell.length >= buffer.length) {
            out.write(buffer, 0, used);
            out.write(cell);
            used = 0;
        } else {
            System.arraycopy(cell, 0, buffer, used, cell.length);
            used += cell.length;
        }
        buffer[used++] = (byte) separator;
    }
}
