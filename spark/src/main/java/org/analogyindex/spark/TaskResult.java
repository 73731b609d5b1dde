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
 * @param sentences the sentences that have a share in these analogies, ascending
 * @param shares for each of those, the number of analogies that involve it
 * @param shortSides pairs, as {@link SearchResults} gives them
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
record TaskResult(long analogies, int[] sentences, long[] shares, long[] shortSides) implements Serializable {
    static TaskResult of(SearchResults findings) {
        return of(findings.analogies(), 0, findings.analogiesBySentence(), findings.shortSides());
    }

    /** Takes the share of every sentence from {@code first} on, and keeps those that are not zero. */
    static TaskResult of(long analogies, int first, long[] counts, long[] shortSides) {
        int[] sentences =
                new int[(int) Arrays.stream(counts).filter(count -> count != 0).count()];
        long[] shares = new long[sentences.length];
        for (int i = 0, kept = 0; kept < sentences.length; i++) {
            sentences[kept] = first + i;
            shares[kept] = counts[i];
            kept += counts[i] == 0 ? 0 : 1;
        }
        return new TaskResult(analogies, sentences, shares, shortSides);
    }

    void write(DataOutput out) throws IOException {
        out.writeVLong(analogies);
        out.writeVInt(sentences.length);
        out.writeVInt(shortSides.length);
        for (int i = 0; i < sentences.length; i++) {
            out.writeVInt(sentences[i]);
            out.writeZLong(shares[i]);
        }
        for (long pair : shortSides) {
            out.writeLong(pair);
        }
    }

    static TaskResult read(DataInput in) throws IOException {
        long analogies = in.readVLong();
        int[] sentences = new int[in.readVInt()];
        long[] shares = new long[sentences.length];
        long[] shortSides = new long[in.readVInt()];
        for (int i = 0; i < sentences.length; i++) {
            sentences[i] = in.readVInt();
            shares[i] = in.readZLong();
        }
        in.readLongs(shortSides, 0, shortSides.length);
        return new TaskResult(analogies, sentences, shares, shortSides);
    }
}
