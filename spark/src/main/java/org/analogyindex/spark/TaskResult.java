package org.analogyindex.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.search.SearchResults;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * What one task found, or a piece of that, in a form that travels. Counts add up across tasks; short sides may repeat.
 *
 * @param sentences the sentences that have a share in these analogies
 * @param shares for each of those, the number of analogies that involve it
 * @param shortSides pairs, as {@link SearchResults} gives them
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
record TaskResult(long analogies, int[] sentences, long[] shares, long[] shortSides) implements Serializable {
    static TaskResult of(SearchResults findings) {
        long[] counts = findings.analogiesBySentence();
        int[] sentences =
                IntStream.range(0, counts.length).filter(id -> counts[id] != 0).toArray();
        long[] shares = Arrays.stream(sentences).mapToLong(id -> counts[id]).toArray();
        return new TaskResult(findings.analogies(), sentences, shares, findings.shortSides());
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
