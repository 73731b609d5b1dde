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
import org.analogyindex.core.layout.ShortSide;
import org.analogyindex.indexer.Extractor.Share;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;

/**
 * What one slice knows of a range of sentences. The driver holds one range at a time, as all slices give it.
 *
 * @param analogies the slice's part of the corpus's total, which travels with the first range
 * @param shares for each sentence that has any, its place in the range, its count and its short sides
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
record Range(long analogies, byte[] shares) implements Serializable {
    static final int SENTENCES = 1 << 15;

    /** The number of ranges in a corpus. */
    static int count(int corpusSize) {
        return (corpusSize + SENTENCES - 1) / SENTENCES;
    }

    static Range pack(int range, int corpusSize, long analogies, IntFunction<Share> shareOf) {
        ByteBuffersDataOutput out = new ByteBuffersDataOutput();
        try {
            for (int place = 0; place < size(range, corpusSize); place++) {
                Share share = shareOf.apply(range * SENTENCES + place);
                if (share.analogies() == 0 && share.shortSides().isEmpty()) {
                    continue;
                }
                out.writeVInt(place);
                out.writeVLong(share.analogies());
                out.writeVInt(share.shortSides().size());
                for (ShortSide side : share.shortSides()) {
                    out.writeVInt(side.partner());
                    out.writeLong(side.ratio());
                    out.writeVInt(side.distance());
                    out.writeVInt(side.classSize());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Range(analogies, out.toArrayCopy());
    }

    /** Each sentence's whole share, in order, from what the slices gave. */
    static Stream<Share> join(int range, int corpusSize, List<Range> slices) {
        long[] counts = new long[size(range, corpusSize)];
        List<List<ShortSide>> sides = Arrays.stream(counts)
                .<List<ShortSide>>mapToObj(count -> new ArrayList<>())
                .toList();
        for (Range slice : slices) {
            for (ByteArrayDataInput in = new ByteArrayDataInput(slice.shares); !in.eof(); ) {
                int place = in.readVInt();
                counts[place] += in.readVLong();
                for (int left = in.readVInt(); left > 0; left--) {
                    sides.get(place).add(new ShortSide(in.readVInt(), in.readLong(), in.readVInt(), in.readVInt()));
                }
            }
        }
        return IntStream.range(0, counts.length).mapToObj(place -> new Share(counts[place], sides.get(place)));
    }

    private static int size(int range, int corpusSize) {
        return Math.min(SENTENCES, corpusSize - range * SENTENCES);
    }
}
