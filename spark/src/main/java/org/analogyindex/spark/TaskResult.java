package org.analogyindex.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import org.analogyindex.core.internal.search.SearchResults;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * What one task found, or a piece of that, in a form that travels. Counts add up across tasks; short sides may repeat.
 *
 * @param positions the search's positions of the sentences that have a share in these analogies, ascending
 * @param shares for each of those, the number of analogies that involve it
 * @param shortSides the pairs of positions in each shard of {@link SearchResults}, or in each of a slice's
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
record TaskResult(long analogies, int[] positions, long[] shares, long[][] shortSides) implements Serializable {
    /** Takes all out of some results, which can then serve another task. */
    static TaskResult takeFrom(SearchResults findings) {
        return findings.takeShares(counts -> {
            int[] positions = new int
                    [(int) Arrays.stream(counts).filter(count -> count != 0).count()];
            long[] shares = new long[positions.length];
            for (int at = 0, kept = 0; kept < positions.length; at++) {
                positions[kept] = at;
                shares[kept] = counts[at];
                kept += counts[at] == 0 ? 0 : 1;
            }
            return new TaskResult(findings.takeAnalogies(), positions, shares, findings.takeShortSides());
        });
    }

    boolean isEmpty() {
        return analogies == 0
                && positions.length == 0
                && Arrays.stream(shortSides).allMatch(pairs -> pairs.length == 0);
    }

    void write(DataOutput out) throws IOException {
        out.writeVLong(analogies);
        out.writeVInt(positions.length);
        for (int i = 0; i < positions.length; i++) {
            out.writeVInt(positions[i]);
            out.writeZLong(shares[i]);
        }
        out.writeVInt(shortSides.length);
        for (long[] pairs : shortSides) {
            out.writeVInt(pairs.length);
            for (long pair : pairs) {
                out.writeLong(pair);
            }
        }
    }

    static TaskResult read(DataInput in) throws IOException {
        long analogies = in.readVLong();
        int[] positions = new int[in.readVInt()];
        long[] shares = new long[positions.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = in.readVInt();
            shares[i] = in.readZLong();
        }
        long[][] shortSides = new long[in.readVInt()][];
        for (int shard = 0; shard < shortSides.length; shard++) {
            shortSides[shard] = new long[in.readVInt()];
            in.readLongs(shortSides[shard], 0, shortSides[shard].length);
        }
        return new TaskResult(analogies, positions, shares, shortSides);
    }
}
