package org.analogyindex.store.internal.tables;

import java.io.IOException;
import java.util.function.IntUnaryOperator;
import org.analogyindex.core.internal.formal.Signature;
import org.apache.lucene.store.DataOutput;

/** A hash table from 64-bit hashes to ids, with one row for each bucket. It keeps no keys: callers check what they get. */
public final class HashBuckets {
    private HashBuckets() {}

    /** The ids that have a hash, and about one other, in the order in which they were written. */
    public static int[] candidates(StoredTableReader table, long hash) {
        return table.ints(bucketOf(hash, table.rows()));
    }

    /**
     * Writes a table.
     *
     * @param ids gives the id that goes with the hash at each position
     */
    public static void write(StoredTableWriter table, long[] hashes, IntUnaryOperator ids) throws IOException {
        // Each bucket is a linked list of positions, counted from 1.
        int[] first = new int[Math.max(1, hashes.length)];
        int[] next = new int[hashes.length];
        for (int i = hashes.length - 1; i >= 0; i--) {
            int bucket = bucketOf(hashes[i], first.length);
            next[i] = first[bucket];
            first[bucket] = i + 1;
        }
        for (int head : first) {
            DataOutput row = table.nextRow();
            for (int at = head; at > 0; at = next[at - 1]) {
                row.writeVInt(ids.applyAsInt(at - 1));
            }
        }
        table.finish();
    }

    private static int bucketOf(long hash, int buckets) {
        return (int) (((Signature.mix(hash) >>> Integer.SIZE) * buckets) >>> Integer.SIZE);
    }
}
