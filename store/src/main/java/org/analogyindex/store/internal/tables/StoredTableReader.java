package org.analogyindex.store.internal.tables;

import java.io.IOException;
import java.util.Objects;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.internal.Deadline;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.RandomAccessInput;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Reads a {@link StoredTable}, and throws {@link DamagedIndexException} at a block that has changed. Not thread-safe. */
public final class StoredTableReader {
    private static final int READS_BETWEEN_DEADLINE_CHECKS = 256;

    private final StoredTable table;
    private final RandomAccessInput input;
    private final boolean[] checked;
    private final long numbersStart;
    private final int numbers;
    private final int bits;
    private final long mask;
    private final BytesRef row = new BytesRef();
    private final ByteArrayDataInput stream = new ByteArrayDataInput();
    private @Nullable IndexInput file;
    private byte[] block = {};
    private int reads;

    StoredTableReader(StoredTable table) {
        this.table = table;
        checked = table.checked;
        numbersStart = table.shape.rowBytes();
        numbers = table.shape.numbers();
        bits = table.shape.bits();
        mask = bits == Long.SIZE ? -1 : (1L << bits) - 1;
        try {
            input = table.file.randomAccessSlice(0, table.file.length());
        } catch (IOException e) {
            throw table.owner.unreadable(e);
        }
    }

    /** How many numbers a table of numbers has. */
    public int numbers() {
        return numbers;
    }

    /** How many rows a table of rows has. */
    public int rows() {
        return numbers - 1;
    }

    public long number(int index) {
        if (++reads % READS_BETWEEN_DEADLINE_CHECKS == 0) {
            Deadline.check();
        }
        long bit = (long) Objects.checkIndex(index, numbers) * bits;
        long at = numbersStart + (bit >>> 3);
        if (!checked[(int) (at >> StoredTable.BLOCK_BITS)]
                || !checked[(int) ((at + Long.BYTES - 1) >> StoredTable.BLOCK_BITS)]) {
            check(at, Long.BYTES);
        }
        try {
            return (input.readLong(at) >>> (bit & 7)) & mask;
        } catch (IOException e) {
            throw table.owner.unreadable(e);
        }
    }

    /** A row, good until the next is read. It starts at offset 0. */
    public BytesRef row(int index) {
        long start = number(index);
        row.length = (int) (number(index + 1) - start);
        row.bytes = ArrayUtil.growNoCopy(row.bytes, row.length);
        check(start, row.length);
        try {
            read(start, row.bytes, row.length);
        } catch (IOException e) {
            throw table.owner.unreadable(e);
        }
        return row;
    }

    /** A row as a stream, good until the next is read. */
    public ByteArrayDataInput open(int index) {
        row(index);
        stream.reset(row.bytes, 0, row.length);
        return stream;
    }

    /** A row that was written as variable-length ints, in a new array. */
    public int[] ints(int index) {
        row(index);
        int count = row.length;
        for (int i = 0; i < row.length; i++) {
            count += row.bytes[i] >> 7; // Only the last byte of an int has its top bit clear.
        }
        int[] values = new int[count];
        // Lucene's reader branches on each int's length, which in a row of tokens cannot be foreseen.
        for (int i = 0, at = 0, value = 0, shift = 0; i < row.length; i++) {
            int goesOn = row.bytes[i] >> 7;
            value |= (row.bytes[i] & 0x7F) << shift;
            values[at] = value;
            at += 1 + goesOn;
            value &= goesOn;
            shift = (shift + 7) & goesOn;
        }
        return values;
    }

    /** Checks the blocks that hold a range of bytes, unless some reader already has. */
    void check(long start, long length) {
        int last = (int) ((start + length - 1) >> StoredTable.BLOCK_BITS);
        for (int number = (int) (start >> StoredTable.BLOCK_BITS); number <= last; number++) {
            if (!checked[number]) {
                checkBlock(number);
            }
        }
    }

    private void read(long start, byte[] into, int length) throws IOException {
        if (file == null) {
            file = table.file.clone();
        }
        file.seek(start);
        file.readBytes(into, 0, length);
    }

    private void checkBlock(int number) {
        long end = table.shape.length();
        long start = (long) number << StoredTable.BLOCK_BITS;
        int length = (int) Math.min(StoredTable.BLOCK_BYTES, end - start);
        block = ArrayUtil.growNoCopy(block, length);
        try {
            read(start, block, length);
            if (StoredTable.checksum(block, length) != input.readInt(end + (long) number * Integer.BYTES)) {
                throw new CorruptIndexException("block " + number + " does not match its checksum", table.file);
            }
        } catch (IOException e) {
            throw table.owner.unreadable(e);
        }
        checked[number] = true;
    }
}
