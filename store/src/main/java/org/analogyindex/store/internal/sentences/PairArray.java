package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.packed.PackedInts;

/**
 * The column {@code pairs}, used as one array of pairs: document i holds its i-th block, and later documents are empty. A
 * pair is two ids in the fewest whole bytes that hold any two, the low byte first. Not thread-safe.
 */
final class PairArray {
    private static final String PAIRS = "pairs";
    private static final int SMALLEST_BLOCK = 32;

    private final ColumnReader.Bytes column;
    private final Layout layout;
    private BytesRef block = new BytesRef();
    private int blockNumber = -1;

    private record Layout(int idBits, int pairBytes, int blockPairs) {
        static Layout of(int sentences, int pairs) {
            int idBits = PackedInts.bitsRequired(sentences - 1L);
            return new Layout(idBits, (2 * idBits + 7) / 8, Math.max(SMALLEST_BLOCK, pairs / sentences + 1));
        }
    }

    PairArray(LeafReader reader, int pairs) {
        column = new ColumnReader.Bytes(reader, PAIRS);
        layout = Layout.of(reader.maxDoc(), pairs);
    }

    /** The pair of that number, with its first sentence in the high half. */
    long get(int number) {
        if (number / layout.blockPairs != blockNumber) {
            blockNumber = -1; // In case the read fails.
            block = column.get(number / layout.blockPairs);
            blockNumber = number / layout.blockPairs;
        }
        int at = block.offset + (number - blockNumber * layout.blockPairs) * layout.pairBytes;
        long both = 0;
        for (int i = layout.pairBytes - 1; i >= 0; i--) {
            both = both << 8 | (block.bytes[at + i] & 0xFF);
        }
        return both >>> layout.idBits << 32 | (both & ((1L << layout.idBits) - 1));
    }

    static int first(long pair) {
        return (int) (pair >>> 32);
    }

    static int second(long pair) {
        return (int) pair;
    }

    /** The column that holds these pairs. */
    static void write(SegmentBuffer segment, int sentences, long[] pairs) throws IOException {
        ColumnBuffer column = segment.binaryColumn(PAIRS);
        Layout layout = Layout.of(sentences, pairs.length);
        byte[] block = new byte[layout.blockPairs * layout.pairBytes + Long.BYTES];
        for (int document = 0, next = 0; document < sentences; document++) {
            int count = Math.min(layout.blockPairs, pairs.length - next);
            for (int i = 0; i < count; i++, next++) {
                long both = (long) first(pairs[next]) << layout.idBits | second(pairs[next]);
                BitUtil.VH_LE_LONG.set(block, i * layout.pairBytes, both);
            }
            column.next().writeBytes(block, count * layout.pairBytes);
        }
    }
}
