package org.analogyindex.searcher.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.internal.tokens.Normalization;

/** Writes TSV. An export repeats the same strings many times, so their encoded forms are cached by identity. */
final class TsvWriter<T> extends TableWriter<T> {
    private static final int CACHE = 1 << 16;

    private final OutputStream out;
    private final boolean marksLimits;
    private final Object[] cachedCells = new Object[CACHE];
    private final byte[][] cachedBytes = new byte[CACHE][];
    private final byte[] buffer = new byte[1 << 16];
    private int used;

    TsvWriter(Table<T> table, OutputStream out, boolean marksLimits) {
        super(table);
        this.out = out;
        this.marksLimits = marksLimits;
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        boolean marked = marksLimits ? !reasons.isEmpty() : reasons.contains(Truncation.BUDGET);
        for (List<String> row : table.rows().apply(result)) {
            for (int i = 0; i < table.tsvColumns(); i++) {
                append(encode(row.get(i)), marked || i + 1 < table.tsvColumns() ? '\t' : '\n');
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

    private byte[] encode(Object cell) {
        int slot = cell.hashCode() & (CACHE - 1);
        if (cachedCells[slot] != cell) {
            cachedCells[slot] = cell;
            cachedBytes[slot] = Normalization.singleSpaced(cell.toString()).getBytes(UTF_8);
        }
        return cachedBytes[slot];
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
