package org.analogyindex.searcher.internal.embedding;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.apache.lucene.util.IOUtils;

/** A stored set of vectors, matched to the sentences of one index. Thread-safe. */
public final class MatchedVectors implements Closeable {
    /** How many texts with no vector a result names. */
    public static final int MISSING_NAMED = 5;

    private final AtomicInteger users = new AtomicInteger(1);
    private final VectorSet set;
    private final VectorSet.Rows rows;
    private final int[] rowOfSentence;
    private final VectorSummary summary;

    MatchedVectors(String name, VectorSet set, IdIndex ids) {
        this.set = set;
        rows = set.rows(ids.tokenizer());
        IdReader texts = ids.newReader();
        rowOfSentence = new int[ids.size()];
        Arrays.setAll(rowOfSentence, sentence -> rows.of(texts.text(sentence)));
        int[] uncovered = IntStream.range(0, ids.size())
                .filter(id -> rowOfSentence[id] < 0)
                .toArray();
        List<String> missing = Arrays.stream(uncovered)
                .limit(MISSING_NAMED)
                .mapToObj(texts::text)
                .toList();
        summary = new VectorSummary(
                name, set.dimension(), set.size(), ids.size() - uncovered.length, ids.size(), missing);
    }

    public VectorSummary summary() {
        return summary;
    }

    public TextEncoder.Identity madeBy() {
        return set.madeBy();
    }

    /** Refuses an encoder that is known not to have made this set, since its vectors would not compare with these. */
    public void checkEncoder(TextEncoder encoder) {
        TextEncoder.Identity maker = madeBy();
        if (maker.isKnown() && encoder.identity().isKnown() && !maker.equals(encoder.identity())) {
            throw new BadInputException(
                    "vectors", "the set " + summary.name() + " was made by another encoder: " + maker.model(), null);
        }
    }

    /** The vectors of the numbered texts. Those that have none are cleared from {@code covered}. */
    public VectorSpace space(TextNumbering texts, BitSet covered) {
        int[] rowOfText = Arrays.copyOf(rowOfSentence, texts.size());
        for (int id = 0; id < rowOfText.length; id++) {
            if (id >= rowOfSentence.length) {
                rowOfText[id] = rowOf(texts.text(id));
            }
            if (rowOfText[id] < 0) {
                covered.clear(id);
            }
        }
        return VectorSpace.stored(set, rowOfText);
    }

    private synchronized int rowOf(String text) {
        return rows.of(text);
    }

    boolean isCurrent() {
        try {
            return set.isCurrent();
        } catch (IOException e) {
            throw IoErrors.cannot("read the vectors " + summary.name(), e);
        }
    }

    /** Adds a user, who must call {@link #close}. */
    MatchedVectors retain() {
        users.incrementAndGet();
        return this;
    }

    @Override
    public void close() {
        if (users.decrementAndGet() == 0) {
            IOUtils.closeWhileHandlingException(set); // Nothing was written, so nothing can be lost.
        }
    }
}
