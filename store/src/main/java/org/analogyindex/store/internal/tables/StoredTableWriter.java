package org.analogyindex.store.internal.tables;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexOutput;

/** Writes a {@link StoredTable} straight to its file. Only the bounds of its rows wait in memory. Not thread-safe. */
public final class StoredTableWriter extends DataOutput {
    /** A number must fit in the long that starts at its first byte, of which up to 7 bits belong to the one before. */
    private static final int MOST_PACKED_BITS = Long.SIZE - 7;

    private final IndexOutput file;
    private final Consumer<StoredTable.Shape> finished;
    private final LongArrayList bounds = new LongArrayList();
    private final IntArrayList checksums = new IntArrayList();
    private final byte[] block = new byte[StoredTable.BLOCK_BYTES];
    private int filled;

    StoredTableWriter(IndexOutput file, Consumer<StoredTable.Shape> finished) {
        this.file = file;
        this.finished = finished;
    }

    /** Starts the next row, and returns where to write it. */
    public DataOutput nextRow() {
        bounds.add(position());
        return this;
    }

    /** Ends a table of rows. */
    public void finish() throws IOException {
        bounds.add(position());
        finish(bounds.size(), bounds::getLong);
    }

    void finish(int count, IntToLongFunction numbers) throws IOException {
        long all = 0;
        for (int i = 0; i < count; i++) {
            all |= numbers.applyAsLong(i);
        }
        int needed = Long.SIZE - Long.numberOfLeadingZeros(all);
        int bits = needed > MOST_PACKED_BITS ? Long.SIZE : needed;
        StoredTable.Shape shape = new StoredTable.Shape(file.getName(), position(), count, bits);
        long word = 0;
        for (int i = 0, used = 0; i < count; i++) {
            long number = numbers.applyAsLong(i);
            word |= number << used;
            used += bits;
            if (used >= Long.SIZE) {
                writeLong(word);
                used -= Long.SIZE;
                word = used == 0 ? 0 : number >>> (bits - used);
            }
        }
        writeLong(word);
        writeLong(0);
        endBlock();
        for (int i = 0; i < checksums.size(); i++) {
            file.writeInt(checksums.getInt(i));
        }
        file.close();
        finished.accept(shape);
    }

    @Override
    public void writeByte(byte value) throws IOException {
        if (filled == block.length) {
            endBlock();
        }
        block[filled++] = value;
    }

    @Override
    public void writeBytes(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (filled == block.length) {
                endBlock();
            }
            int part = Math.min(length - done, block.length - filled);
            System.arraycopy(bytes, offset + done, block, filled, part);
            filled += part;
            done += part;
        }
    }

    private long position() {
        return (long) checksums.size() * block.length + filled;
    }

    private void endBlock() throws IOException {
        checksums.add(StoredTable.checksum(block, filled));
        file.writeBytes(block, filled);
        filled = 0;
    }
}
