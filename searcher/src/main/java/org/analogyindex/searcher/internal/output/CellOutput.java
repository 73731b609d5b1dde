package org.analogyindex.searcher.internal.output;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Buffers the cells of TSV or CSV as bytes. In an export, a cell is often the very string that stands above it, and is
 * then not encoded again. Not thread-safe.
 */
final class CellOutput {
    private final OutputStream out;
    private final Encoding encoding;
    private final Object[] lastCells;
    private final byte[][] lastBytes;
    private final byte[] buffer = new byte[1 << 16];
    private int used;

    /** How a format writes a cell. */
    interface Encoding {
        byte[] of(int column, String cell) throws IOException;
    }

    CellOutput(OutputStream out, int columns, Encoding encoding) {
        this.out = out;
        this.encoding = encoding;
        lastCells = new Object[columns];
        lastBytes = new byte[columns][];
    }

    void cell(int column, Object cell) throws IOException {
        if (lastCells[column] != cell) {
            lastBytes[column] = encoding.of(column, cell.toString());
            lastCells[column] = cell;
        }
        byte[] bytes = lastBytes[column];
        if (used + bytes.length > buffer.length) {
            drain();
            out.write(bytes);
        } else {
            System.arraycopy(bytes, 0, buffer, used, bytes.length);
            used += bytes.length;
        }
    }

    /** Writes an ASCII character that ends a cell or a line. */
    void separator(char separator) throws IOException {
        if (used == buffer.length) {
            drain();
        }
        buffer[used++] = (byte) separator;
    }

    void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        out.write(buffer, 0, used);
        used = 0;
    }
}
