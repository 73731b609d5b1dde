package org.analogyindex.core.layout;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.AttributeFactory;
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
public final class Ratios {
    private static final String FIELD = "ratio";
    private static final String SIDES = "short_sides";
    private static final String ANALOGIES = "analogies";

    private final TermField terms;
    private final Columns.Bytes sides;
    private final Columns.Numbers analogies;
    private final Signatures signatures;
    private @Nullable PostingsEnum postings;

    /** Takes the pairs of a class, one by one. */
    public interface PairVisitor {
        /** Returns whether to go on. */
        boolean visit(int first, int second);
    }

    Ratios(LeafReader reader, Signatures signatures) {
        terms = new TermField(reader, FIELD);
        sides = new Columns.Bytes(reader, SIDES);
        analogies = new Columns.Numbers(reader, ANALOGIES);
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

    static final class Writer extends TokenStream {
        private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
        private final PositionIncrementAttribute step = addAttribute(PositionIncrementAttribute.class);
        private final BytesRef key = new BytesRef(new byte[RatioKey.BYTES]);
        private final Columns.BytesWriter sides = new Columns.BytesWriter(SIDES);
        private final NumericDocValuesField analogies = new NumericDocValuesField(ANALOGIES, 0);

        private final List<ShortSide> pending = new ArrayList<>();
        private int next;

        Writer(Document document) {
            super(AttributeFactory.DEFAULT_ATTRIBUTE_FACTORY);
            document.add(sides.field);
            document.add(analogies);
            document.add(new Field(FIELD, this, TermField.type(IndexOptions.DOCS_AND_FREQS_AND_POSITIONS, true)));
        }

        void set(long count, List<ShortSide> shortSides) throws IOException {
            analogies.setLongValue(count);
            pending.clear();
            pending.addAll(shortSides);
            pending.sort(ShortSide.CLEANEST_FIRST);
            sides.reset();
            for (ShortSide side : pending) {
                sides.writeVInt(side.partner());
                sides.writeVInt(side.distance());
                sides.writeVInt(side.classSize());
            }
            pending.removeIf(side -> !side.isForward());
            pending.sort(Comparator.comparingInt(ShortSide::partner));
            next = 0;
        }

        @Override
        public boolean incrementToken() {
            if (next == pending.size()) {
                return false;
            }
            clearAttributes();
            int previous = next == 0 ? -1 : pending.get(next - 1).partner();
            ShortSide side = pending.get(next++);
            side.key().write(key.bytes);
            term.setBytesRef(key);
            step.setPositionIncrement(side.partner() - previous);
            return true;
        }
    }
}
