package org.analogyindex.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.indexer.internal.build.Extractor.SentenceResult;
import org.analogyindex.store.internal.sentences.ShortSide;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;

/**
 * What one slice knows of a range of sentences. The driver holds one range at a time, as all slices give it.
 *
 * @param analogies the slice's part of the corpus's total, which travels with the first range
 * @param results for each sentence that has any, its place in the range, its count and its short sides
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
record SentenceRange(long analogies, byte[] results) implements Serializable {
    static final int SENTENCES = 1 << 15;

    /** The number of ranges in a corpus. */
    static int count(int corpusSize) {
        return (corpusSize + SENTENCES - 1) / SENTENCES;
    }

    static SentenceRange pack(int range, int corpusSize, long analogies, IntFunction<SentenceResult> shareOf) {
        ByteBuffersDataOutput out = new ByteBuffersDataOutput();
        try {
            for (int place = 0; place < size(range, corpusSize); place++) {
                SentenceResult result = shareOf.apply(range * SENTENCES + place);
                if (result.analogies() == 0 && result.shortSides().isEmpty()) {
                    continue;
                }
                out.writeVInt(place);
                out.writeVLong(result.analogies());
                out.writeVInt(result.shortSides().size());
                for (ShortSide side : result.shortSides()) {
                    out.writeVInt(side.partner());
                    out.writeLong(side.ratio());
                    out.writeVInt(side.distance());
                    out.writeVInt(side.classSize());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SentenceRange(analogies, out.toArrayCopy());
    }

    /** Each sentence's whole share, in order, from what the slices gave. */
    static Stream<SentenceResult> join(int range, int corpusSize, List<SentenceRange> slices) {
        long[] counts = new long[size(range, corpusSize)];
        List<List<ShortSide>> sides = Arrays.stream(counts)
                .<List<ShortSide>>mapToObj(count -> new ArrayList<>())
                .toList();
        for (SentenceRange slice : slices) {
            for (ByteArrayDataInput in = new ByteArrayDataInput(slice.results); !in.eof(); ) {
                int place = in.readVInt();
                counts[place] += in.readVLong();
                for (int left = in.readVInt(); left > 0; left--) {
                    sides.get(place).add(new ShortSide(in.readVInt(), in.readLong(), in.readVInt(), in.readVInt()));
                }
            }
        }
        return IntStream.range(0, counts.length).mapToObj(place -> new SentenceResult(counts[place], sides.get(place)));
    }

    private static int size(int range, int corpusSize) {
        return Math.min(SENTENCES, corpusSize - range * SENTENCES);
    }
}
