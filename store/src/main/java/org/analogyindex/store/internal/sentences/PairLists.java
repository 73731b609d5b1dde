package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntPredicate;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.packed.PackedDataInput;
import org.apache.lucene.util.packed.PackedDataOutput;

/**
 * The column {@code pair_numbers}: for each sentence, the numbers of its pairs in the {@link PairArray}. Not thread-safe.
 *
 * <p>A list is its length, and then the gaps between its ascending numbers in a Rice code: the high part of a gap as that
 * many zeros and a one, and then its low bits. A sentence with no pairs has no bytes.
 */
final class PairLists {
    private static final String LISTS = "pair_numbers";

    private final ColumnReader.Bytes column;
    private final int pairs;

    PairLists(LeafReader reader, int pairs) {
        column = new ColumnReader.Bytes(reader, LISTS);
        this.pairs = pairs;
    }

    /** Visits a sentence's numbers while the visitor returns true. Returns false if it stopped. */
    boolean forEach(int sentence, IntPredicate visitor) {
        ByteArrayDataInput bytes = column.open(sentence);
        int count = bytes.eof() ? 0 : bytes.readVInt();
        PackedDataInput bits = new PackedDataInput(bytes);
        int lowBits = lowBits(pairs, count);
        try {
            for (int i = 0, number = 0; i < count; i++) {
                while (bits.readLong(1) == 0) {
                    number += 1 << lowBits;
                }
                number += (int) bits.readLong(lowBits);
                if (!visitor.test(number)) {
                    return false;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }

    /** A gap is about the number of all pairs over the length of the list. */
    private static int lowBits(int pairs, int count) {
        return Math.max(1, 31 - Integer.numberOfLeadingZeros(pairs / (count + 1)));
    }

    /** Writes the lists of a range of sentences. It reads all pairs twice, so ranges should be few. */
    static ColumnBuffer encode(long[] pairs, int from, int to) throws IOException {
        // The other sentences share one slot, which spares each pair two branches that cannot be foreseen.
        int others = to - from;
        int[] ends = new int[others + 1];
        for (long pair : pairs) {
            ends[slot(PairArray.first(pair) - from, others)]++;
            ends[slot(PairArray.second(pair) - from, others)]++;
        }
        int total = 0;
        for (int slot = 0; slot <= others; slot++) {
            int count = ends[slot];
            ends[slot] = total;
            total += slot < others ? count : 0;
        }
        int[] numbers = new int[total + 2];
        for (int number = 0; number < pairs.length; number++) {
            numbers[ends[slot(PairArray.first(pairs[number]) - from, others)]++] = number;
            numbers[ends[slot(PairArray.second(pairs[number]) - from, others)]++] = number;
            ends[others] = total;
        }
        ColumnBuffer lists = new ColumnBuffer(DocValuesType.BINARY);
        for (int slot = 0; slot < others; slot++) {
            encode(numbers, slot == 0 ? 0 : ends[slot - 1], ends[slot], pairs.length, lists.next());
        }
        return lists;
    }

    /** The column that holds these ranges, in order. */
    static void write(SegmentBuffer segment, ColumnBuffer[] ranges) throws IOException {
        for (ColumnBuffer range : ranges) {
            segment.binaryColumn(LISTS).takeAll(range);
        }
    }

    private static int slot(int offset, int others) {
        return Math.min(offset & Integer.MAX_VALUE, others);
    }

    private static void encode(int[] numbers, int from, int to, int pairs, DataOutput out) throws IOException {
        if (from == to) {
            return;
        }
        out.writeVInt(to - from);
        PackedDataOutput bits = new PackedDataOutput(out);
        int lowBits = lowBits(pairs, to - from);
        for (int i = from; i < to; i++) {
            int gap = numbers[i] - (i == from ? 0 : numbers[i - 1]);
            int zeros = gap >>> lowBits;
            for (; zeros >= Integer.SIZE; zeros -= Integer.SIZE) {
                bits.writeLong(0, Integer.SIZE);
            }
            bits.writeLong(1L << lowBits | (gap & ((1L << lowBits) - 1)), zeros + 1 + lowBits);
        }
        bits.flush();
    }
}
