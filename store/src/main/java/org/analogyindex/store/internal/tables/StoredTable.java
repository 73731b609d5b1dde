package org.analogyindex.store.internal.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.zip.CRC32C;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.store.IndexInput;

/**
 * One file that holds an array, either of numbers or of rows of bytes. Thread-safe; its readers are not.
 *
 * <p>The file has the rows, then the numbers, all in the same count of bits, and then a checksum for each block of
 * those two. Where there are rows, the numbers are their bounds. No byte is handed out before its block is checked.
 */
final class StoredTable implements Closeable {
    static final int BLOCK_BITS = 12;
    static final int BLOCK_BYTES = 1 << BLOCK_BITS;

    final IndexInput file;
    final Shape shape;
    final StoredName owner;
    /** Threads share this without a lock: at worst, two of them check one block. */
    final boolean[] checked;

    /** What the commit says of a table. */
    record Shape(String file, long rowBytes, int numbers, int bits) {
        static Shape parse(String text) {
            String[] words = text.split(" ", -1);
            return new Shape(
                    words[0], Long.parseLong(words[1]), Integer.parseInt(words[2]), Integer.parseInt(words[3]));
        }

        String text() {
            return file + " " + rowBytes + " " + numbers + " " + bits;
        }

        /** The bytes before the checksums. Spare ones at the end let any number be read as a whole long. */
        long length() {
            return rowBytes + (long) numbers * bits / Long.SIZE * Long.BYTES + 2 * Long.BYTES;
        }
    }

    StoredTable(IndexInput file, Shape shape, StoredName owner) {
        this.file = file;
        this.shape = shape;
        this.owner = owner;
        checked = new boolean[(int) ((shape.length() + BLOCK_BYTES - 1) >> BLOCK_BITS)];
    }

    static int checksum(byte[] block, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(block, 0, length);
        return (int) checksum.getValue();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
