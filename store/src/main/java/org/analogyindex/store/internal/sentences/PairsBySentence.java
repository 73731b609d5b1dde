package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.store.internal.tables.StoredTableReader;
import org.analogyindex.store.internal.tables.StoredTableWriter;
import org.analogyindex.store.internal.tables.StoredTables;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.packed.PackedDataInput;
import org.apache.lucene.util.packed.PackedDataOutput;

/**
 * The table {@code pair_numbers}: for each sentence, the places of its pairs in the table {@code pairs}. Not thread-safe.
 *
 * <p>A list is its length, and then the gaps between its ascending numbers in a Rice code: the high part of a gap as that
 * many zeros and a one, and then its low bits. A sentence with no pairs has no bytes.
 */
final class PairsBySentence {
    private static final String LISTS = "pair_numbers";

    private static final int BATCH = 1024;

    /** Each range of sentences reads all pairs, so more than these at once would gain little. */
    private static final int MOST_RANGES = 8;

    /** How many numbers a build holds at once. With their code, they take about an eighth of the heap. */
    private static final long MOST_HELD = Math.min(Heap.SIZE / 64, 1 << 28);

    private final StoredTableReader lists;
    private final int pairs;

    PairsBySentence(StoredTables tables, int pairs) {
        lists = tables.read(LISTS);
        this.pairs = pairs;
    }

    /** Visits a sentence's numbers while the visitor returns true. Returns false if it stopped. */
    boolean forEach(int sentence, IntPredicate visitor) {
        ByteArrayDataInput bytes = lists.open(sentence);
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

    /** The lists of a range of sentences, one after another, and the length of each in bytes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Range(ByteBuffersDataOutput bytes, int[] lengths) {}

    /** Writes the lists, range by range, holding about {@link #MOST_HELD} numbers at once. */
    static void write(TablesDraft tables, SortedShortSides pairs, int sentences, int threads) throws IOException {
        int[] counts = new int[sentences];
        for (int number = 0; number < pairs.count(); number++) {
            long pair = pairs.at().applyAsLong(number);
            counts[IntPair.first(pair)]++;
            counts[IntPair.second(pair)]++;
        }
        int atOnce = Math.min(MOST_RANGES, threads);
        int[] bounds = cut(counts, Math.min(MOST_HELD, 2L * pairs.count()) / atOnce + 1);
        StoredTableWriter table = tables.rows(LISTS);
        for (int done = 0; done < bounds.length - 1; done += atOnce) {
            int first = done;
            Range[] ranges = new Range[Math.min(atOnce, bounds.length - 1 - first)];
            Parallel.run(
                    threads,
                    ranges.length,
                    () -> i -> ranges[i] = encode(pairs, counts, bounds[first + i], bounds[first + i + 1]));
            for (Range range : ranges) {
                DataInput bytes = range.bytes.toDataInput();
                for (int length : range.lengths) {
                    table.nextRow().copyBytes(bytes, length);
                }
            }
        }
        table.finish();
    }

    /** The bounds of ranges of sentences, each of which ends once it has that many numbers. */
    private static int[] cut(int[] counts, long enough) {
        IntArrayList bounds = IntArrayList.of(0);
        long held = 0;
        for (int sentence = 0; sentence < counts.length; sentence++) {
            held += counts[sentence];
            if (held >= enough || sentence == counts.length - 1) {
                bounds.add(sentence + 1);
                held = 0;
            }
        }
        return bounds.toIntArray();
    }

    private static Range encode(SortedShortSides pairs, int[] counts, int from, int to) {
        int sentences = to - from;
        int[] ends = new int[sentences + 1];
        for (int slot = 0; slot < sentences; slot++) {
            ends[slot + 1] = ends[slot] + counts[from + slot];
        }
        int[] numbers = new int[ends[sentences]];
        long[] batch = new long[2 * BATCH];
        for (int first = 0; first < pairs.count(); first += BATCH) {
            // In a short loop of their own, the processor waits for many of these cache misses at once.
            for (int i = 0, size = select(pairs, first, from, sentences, batch); i < size; i++) {
                numbers[ends[IntPair.first(batch[i])]++] = IntPair.second(batch[i]);
            }
        }
        Range range = new Range(new ByteBuffersDataOutput(numbers.length), new int[sentences]);
        try {
            for (int slot = 0; slot < sentences; slot++) {
                long before = range.bytes.size();
                encode(numbers, slot == 0 ? 0 : ends[slot - 1], ends[slot], pairs.count(), range.bytes);
                range.lengths[slot] = (int) (range.bytes.size() - before);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return range;
    }

    /**
     * Notes each end of a batch of pairs that is in a range of sentences: its place in the range, and the pair's number.
     * It has no branch on that, which could not be foreseen. Returns how many it noted.
     */
    private static int select(SortedShortSides pairs, int first, int from, int sentences, long[] selected) {
        IntToLongFunction at = pairs.at();
        int size = 0;
        for (int number = first, end = first + Math.min(BATCH, pairs.count() - first); number < end; number++) {
            long pair = at.applyAsLong(number);
            int x = IntPair.first(pair) - from;
            int y = IntPair.second(pair) - from;
            selected[size] = IntPair.of(x, number);
            size += (~x & (x - sentences)) >>> (Integer.SIZE - 1);
            selected[size] = IntPair.of(y, number);
            size += (~y & (y - sentences)) >>> (Integer.SIZE - 1);
        }
        return size;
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
