package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.Signature;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * The ratios of format 1, which are only read. It stores both sides of a tie.
 *
 * <p>The field {@code ratio} has a term for each class: its size with all bits flipped, its distance and its signature. A pair is posted on its first sentence, and its second
 * sentence is the <em>position</em>, so a posting list is the list of pairs. The column {@code short_sides} holds, for
 * each pair that a sentence is in, the partner, the distance and the size of the class. The column {@code analogies}
 * holds the number of analogies that involve the sentence.
 */
final class PostedRatios implements RatioReader {
    private static final String FIELD = "ratio";
    private static final String SIDES = "short_sides";
    private static final String ANALOGIES = "analogies";
    private static final int TERM_BYTES = Integer.BYTES + Character.BYTES + Long.BYTES;

    private final int sentences;
    private final TermField terms;
    private final ColumnReader.Bytes sides;
    private final ColumnReader.Numbers analogies;
    private final SignatureReader signatures;
    private @Nullable PostingsEnum postings;

    PostedRatios(LeafReader reader, SignatureReader signatures) {
        sentences = reader.maxDoc();
        terms = new TermField(reader, FIELD);
        sides = new ColumnReader.Bytes(reader, SIDES);
        analogies = new ColumnReader.Numbers(reader, ANALOGIES);
        this.signatures = signatures;
    }

    @Override
    public long analogiesOf(int sentence) {
        return analogies.get(sentence);
    }

    @Override
    public int rankOf(int sentence) {
        return sentence;
    }

    @Override
    public boolean isListedFromA(int within, int across, int a, int b, int c, int d) {
        return ListedForm.fromA(within, across, b, c);
    }

    @Override
    public void forEachSide(int sentence, Predicate<ShortSide> visitor) {
        long own = signatures.of(sentence);
        for (ByteArrayDataInput in = sides.open(sentence); !in.eof(); ) {
            int partner = in.readVInt();
            if (!visitor.test(new ShortSide(partner, own - signatures.of(partner), in.readVInt(), in.readVInt(), 0))) {
                return;
            }
        }
    }

    @Override
    public int[] sentencesWithWrongSides() {
        long[] unmatched = new long[sentences];
        for (RatioKey next = largest(Integer.MAX_VALUE); next != null; next = after(next)) {
            RatioKey key = next;
            forEachPair(key, (first, second) -> {
                unmatched[first] += hash(second, key);
                unmatched[second] += key.isSymmetric() ? 0 : hash(first, key); // Or else it comes the other way too.
                return true;
            });
        }
        return IntStream.range(0, sentences)
                .filter(sentence -> {
                    forEachSide(sentence, side -> {
                        unmatched[sentence] -= hash(side.partner(), side.key());
                        return true;
                    });
                    return unmatched[sentence] != 0;
                })
                .toArray();
    }

    private static long hash(int partner, RatioKey key) {
        return Signature.mix(RatioKey.group(key.signature(), key.distance()) + ((long) key.size() << 32) + partner);
    }

    @Override
    public @Nullable RatioKey largest(int maxSize) {
        try {
            TermsEnum all = terms.terms();
            boolean end = all.seekCeil(term(maxSize, 0, 0)) == TermsEnum.SeekStatus.END;
            return end ? null : key(all.term());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable RatioKey after(RatioKey key) {
        try {
            BytesRef next = seek(key).next();
            return next == null ? null : key(next);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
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
        if (terms.terms().seekCeil(term(key.size(), key.distance(), key.signature())) != TermsEnum.SeekStatus.FOUND) {
            throw new IOException("the index lacks the class " + key);
        }
        return terms.terms();
    }

    private static BytesRef term(int size, int distance, long signature) {
        return new BytesRef(ByteBuffer.allocate(TERM_BYTES)
                .putInt(~size)
                .putChar((char) distance)
                .putLong(signature)
                .array());
    }

    private static RatioKey key(BytesRef term) {
        ByteBuffer bytes = ByteBuffer.wrap(term.bytes, term.offset, term.length);
        return new RatioKey(~bytes.getInt(), bytes.getChar(), bytes.getLong(), 0);
    }
}
