package org.analogyindex.searcher.internal.embedding;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.NearestSentences;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps an index's vector sets open. A set that was replaced is closed when its last user has finished. */
public final class StoredEmbeddings implements Embeddings, Closeable {
    private final IdIndex ids;
    private final Map<String, MatchedVectors> open = new ConcurrentHashMap<>();

    public StoredEmbeddings(IdIndex ids) {
        this.ids = ids;
    }

    @Override
    public List<String> names() {
        try {
            return ids.vectors().names();
        } catch (IOException e) {
            throw IoErrors.cannot("list the vectors", e);
        }
    }

    @Override
    public VectorSummary summary(String name) {
        try (MatchedVectors vectors = acquire(name)) {
            return vectors.summary();
        }
    }

    @Override
    public TextEncoder.Identity madeBy(String name) {
        try {
            VectorFolder folder = ids.vectors();
            folder.require(name);
            return folder.madeBy(name);
        } catch (IOException e) {
            throw IoErrors.cannot("read the vectors " + name, e);
        }
    }

    @Override
    public Compared compare(String name, Solution solution, int nearest, @Nullable TextEncoder encoder) {
        return beside(name, solution, nearest, lookup -> lookup.completedBy(encoder));
    }

    @Override
    public Compared compare(String name, Solution solution, int nearest, Map<String, float[]> own) {
        return beside(name, solution, nearest, lookup -> lookup.withOwn(own));
    }

    @Override
    public NearestSentences nearest(String name, String sentence, int top, @Nullable TextEncoder encoder) {
        requireSome("top", top);
        ids.tokenizer().tokensOfGiven(sentence, "sentence");
        return lookUp(
                name, List.of(sentence), lookup -> lookup.completedBy(encoder).nearestTo(sentence, top));
    }

    @Override
    public NearestSentences nearest(String name, float[] vector, int top) {
        requireSome("top", top);
        return lookUp(name, List.of(), lookup -> lookup.nearestTo(vector, top));
    }

    private Compared beside(String name, Solution solution, int nearest, UnaryOperator<VectorLookup> completion) {
        requireSome("nearest", nearest);
        return new Compared(
                solution,
                lookUp(
                        name,
                        VectorLookup.textsOf(solution),
                        lookup -> completion.apply(lookup).solve(solution, nearest)));
    }

    private <T> T lookUp(String name, List<String> about, Function<VectorLookup, T> question) {
        try (MatchedVectors vectors = acquire(name)) {
            return question.apply(new VectorLookup(ids, vectors, about));
        }
    }

    private static void requireSome(String parameter, int count) {
        if (count < 1) {
            throw new BadInputException(parameter, "ask for 1 or more of the nearest sentences", null);
        }
    }

    /** The current set of that name. The caller closes it. */
    public MatchedVectors acquire(String name) {
        open.computeIfPresent(name, (unused, known) -> known.isCurrent() ? known : drop(known));
        return open.compute(name, (unused, known) -> (known == null ? match(name) : known).retain());
    }

    @Override
    public void close() {
        open.keySet().forEach(name -> open.computeIfPresent(name, (unused, known) -> drop(known)));
    }

    private static @Nullable MatchedVectors drop(MatchedVectors vectors) {
        vectors.close();
        return null;
    }

    private MatchedVectors match(String name) {
        try {
            VectorSet set = ids.vectors().open(name);
            try {
                return new MatchedVectors(name, set, ids);
            } catch (RuntimeException e) { // Matching reads every sentence, and so may pass a deadline.
                IOUtils.closeWhileHandlingException(set);
                throw e;
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read the vectors " + name, e);
        }
    }
}
