package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps an index's vector sets open. A set that was replaced is closed when its last user has finished. */
public final class StoredEmbeddings implements Embeddings, Closeable {
    private final IndexStore store;
    private final Map<String, MatchedVectors> open = new ConcurrentHashMap<>();

    public StoredEmbeddings(IndexStore store) {
        this.store = store;
    }

    @Override
    public List<String> names() {
        try {
            return new VectorFolder(store).names();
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
    public Compared compare(String name, Solution solution, int nearest) {
        if (nearest < 1) {
            throw new BadInputException("nearest", "ask for 1 or more of the nearest sentences", null);
        }
        try (MatchedVectors vectors = acquire(name)) {
            return new Compared(solution, lookUp(vectors, solution, nearest));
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
            VectorSet set = new VectorFolder(store).open(name);
            try {

                return new MatchedVectors(name, set, store);
            } catch (RuntimeException e) { // Matching reads every sentence, and so may pass a deadline.
                IOUtils.closeWhileHandlingException(set);
                throw e;
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read the vectors " + name, e);
        }
    }

    private Nearest lookUp(MatchedVectors vectors, Solution solution, int top) {
        TextNumbering texts = new TextNumbering(store);
        IntList inputs = texts.of(List.of(solution.a(), solution.b(), solution.c()));
        IntList answers = texts.distinct(
                solution.answers().stream().map(Solution.Answer::d).toList());
        BitSet covered = texts.all();
        VectorSpace space = vectors.space(texts, covered);
        List<String> missing = IntStream.concat(inputs.intStream(), answers.intStream())
                .distinct()
                .filter(id -> !covered.get(id))
                .mapToObj(texts::text)
                .toList();
        VectorSummary set = vectors.summary();
        if (!inputs.intStream().allMatch(covered::get)) {
            return new Nearest(set.name(), List.of(), null, set.covered(), missing);
        }
        IntList none = IntList.of();
        NumberedQuestion question = new NumberedQuestion(
                inputs.getInt(0),
                inputs.getInt(1),
                inputs.getInt(2),
                answers,
                new QuestionGroup(0, "", none),
                none,
                none);
        Ranker.Ranking ranking = new Ranker(space, covered, Parallel.allCores())
                .rankOne(question, top, id -> id < store.size() && (answers.contains(id) || !inputs.contains(id)));
        List<Nearest.Neighbour> neighbours = ranking.nearest().stream()
                .map(near -> new Nearest.Neighbour(texts.text(near.id()), near.score(), answers.contains(near.id())))
                .toList();
        QueryVectors.Scored answer = ranking.answer();
        Nearest.Ranked right = answer.id() < 0
                ? null
                : new Nearest.Ranked(texts.text(answer.id()), answer.score(), ranking.excluded(), ranking.allowed());
        return new Nearest(set.name(), neighbours, right, set.covered(), missing);
    }
}
