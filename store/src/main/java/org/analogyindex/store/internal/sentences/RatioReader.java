package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Reads the short sides of the analogies. Not thread-safe.
 *
 * <p>The field {@code ratio} has a {@link RatioKey} as each term. A pair is posted on its first sentence, and its second
 * sentence is the <em>position</em>, so a posting list is the list of pairs. The column {@code short_sides} holds, for
 * each pair that a sentence is in, the partner, the distance and the size of the class. The column {@code analogies}
 * holds the number of analogies that involve the sentence.
 */
public final class RatioReader {
    private static final String FIELD = "ratio";
    private static final String SIDES = "short_sides";
    private static final String ANALOGIES = "analogies";

    private final TermField terms;
    private final ColumnReader.Bytes sides;
    private final ColumnReader.Numbers analogies;
    private final SignatureReader signatures;
    private @Nullable PostingsEnum postings;

    /** Takes the pairs of a class, one by one. */
    public interface PairVisitor {
        /** Returns whether to go on. */
        boolean visit(int first, int second);
    }

    RatioReader(LeafReader reader, SignatureReader signatures) {
        terms = new TermField(reader, FIELD);
        sides = new ColumnReader.Bytes(reader, SIDES);
        analogies = new ColumnReader.Numbers(reader, ANALOGIES);
        this.signatures = signatures;
    }

    /** The number of analogies that involve a sentence. */
    public long analogiesOf(int sentence) {
        return analogies.get(sentence);
    }

    /**
     * Visits the short sides that a sentence is part of, the smallest edit first and then the largest class, while the
     * visitor returns true. The visitor must not read another sentence's short sides through this object.
     */
    public void forEachSide(int sentence, Predicate<ShortSide> visitor) {
        long own = signatures.of(sentence);
        for (ByteArrayDataInput in = sides.open(sentence); !in.eof(); ) {
            int partner = in.readVInt();
            if (!visitor.test(new ShortSide(partner, own - signatures.of(partner), in.readVInt(), in.readVInt()))) {
                return;
            }
        }
    }

    /** The largest class that has at most that many short sides, or null if there is none. */
    public @Nullable RatioKey largest(int maxSize) {
        try {
            TermsEnum all = terms.terms();
            boolean end = all.seekCeil(new RatioKey(maxSize, 0, 0).toTerm()) == TermsEnum.SeekStatus.END;
            return end ? null : RatioKey.read(all.term());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The class that follows a stored one, in the order of descending size, or null after the last. */
    public @Nullable RatioKey after(RatioKey key) {
        try {
            BytesRef next = seek(key).next();
            return next == null ? null : RatioKey.read(next);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Visits the pairs of a stored class, in order. The visitor must not read other classes through this object. */
    public void forEachPair(RatioKey key, PairVisitor visitor) {
        try {
            PostingsEnum pairs = seek(key).postings(postings, PostingsEnum.POSITIONS);
            postings = pairs;
            for (int first = pairs.nextDoc(); first != PostingsEnum.NO_MORE_DOCS; first = pairs.nextDoc()) {
                for (int left = pairs.freq(); left > 0; left--) {
                    if (!visitor.visit(first, pairs.nextPosition())) {
                        return;
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TermsEnum seek(RatioKey key) throws IOException {
        if (terms.terms().seekCeil(key.toTerm()) != TermsEnum.SeekStatus.FOUND) {
            throw new IOException("the index lacks the class " + key);
        }
        return terms.terms();
    }

    static final class Writer {
        private final ColumnBuffer sides;
        private final ColumnBuffer analogies;
        private final PostingsBuffer pairs;

        Writer(SegmentBuffer segment) {
            sides = segment.binaryColumn(SIDES);
            analogies = segment.numericColumn(ANALOGIES);
            pairs = segment.postings(FIELD, IndexOptions.DOCS_AND_FREQS_AND_POSITIONS, RatioKey::prefixBytes);
        }

        void add(int document, long count, List<ShortSide> shortSides) throws IOException {
            analogies.add(count);
            ShortSide[] sorted = shortSides.toArray(new ShortSide[0]);
            Arrays.sort(sorted, ShortSide.CLEANEST_FIRST);
            DataOutput out = sides.next();
            for (ShortSide side : sorted) {
                out.writeVInt(side.partner());
                out.writeVInt(side.distance());
                out.writeVInt(side.classSize());
                if (side.isForward()) {
                    RatioKey key = side.key();
                    pairs.add(key.prefix(), key.signature(), document, side.partner());
                }
            }
        }
    }
}
