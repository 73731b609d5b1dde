package org.analogyindex.searcher.embedding;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.apache.lucene.util.IOUtils;

/**
 * The vector sets of an index, and the questions that can be asked of them. A set is matched to the sentences on its
 * first use, and again once it has been replaced. Thread-safe: calls take turns, and each uses every core.
 */
public final class Embeddings implements Closeable {
    private final IndexStore store;
    private final Map<String, MatchedVectors> open = new HashMap<>();

    /** Opens nothing yet. */
    public Embeddings(IndexStore store) {
        this.store = store;
    }

    /** The names of the stored sets, in order. This is cheap. */
    public List<String> names() {
        try {
            return new VectorFolder(store).names();
        } catch (IOException e) {
            throw IoErrors.cannot("list the vectors", e);
        }
    }

    /**
     * The size of a set, and which sentences it covers.
     *
     * @throws BadInputException if there is no set of that name
     */
    public synchronized VectorSummary summary(String name) {
        return encoder(name).summary();
    }

    /**
     * Sets an encoder's reply beside a formal solution, whose answers count as the right ones. It takes one exact pass
     * over the vectors.
     *
     * @param top how many of the nearest sentences to list
     * @throws BadInputException if there is no set of that name
     */
    public synchronized Compared compare(String name, Solution solution, int top) {
        if (top < 1) {
            throw new BadInputException("ask for 1 or more of the nearest sentences");
        }
        List<String> question = List.of(solution.a(), solution.b(), solution.c());
        List<String> right = solution.answers().stream().map(Solution.Answer::d).toList();
        return new Compared(solution, new NearestSearch(store, encoder(name), question, right).run(top));
    }

    /**
     * Scores encoders on the index's analogies, each asked four ways. Any indexed sentence that completes an analogy
     * is a right answer. Time grows with questions times sentences, and memory with the questions alone.
     *
     * @throws BadInputException if there is no set of one of the names
     */
    public synchronized Evaluation evaluate(List<String> names, EvaluationOptions options, Progress progress) {
        return evaluator(names, options, progress).ofIndex();
    }

    /** Scores encoders on other questions: among their distractors if they have any, or else among all sentences. */
    public synchronized Evaluation evaluate(
            List<String> names, List<ListedQuestion> questions, EvaluationOptions options, Progress progress) {
        return evaluator(names, options, progress).of(questions);
    }

    /** A flipped bit would change scores silently, so the checksums are read first. */
    private Evaluator evaluator(List<String> names, EvaluationOptions options, Progress progress) {
        if (names.isEmpty()) {
            throw new BadInputException("name one or more sets of vectors");
        }
        List<MatchedVectors> encoders =
                names.stream().distinct().map(this::encoder).toList();
        try {
            for (MatchedVectors encoder : encoders) {
                encoder.set().checkIntegrity();
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read the vectors", e);
        }
        return new Evaluator(store, encoders, options, progress);
    }

    private MatchedVectors encoder(String name) {
        try {
            MatchedVectors known = open.get(name);
            if (known != null && known.set().isCurrent()) {
                return known;
            }
            if (known != null) {
                open.remove(name);
                known.set().close();
            }
            VectorSet set = new VectorFolder(store).open(name);
            try {
                MatchedVectors encoder = new MatchedVectors(name, set, store);
                open.put(name, encoder);
                return encoder;
            } catch (RuntimeException e) { // Matching reads every sentence, and so may pass a deadline.
                IOUtils.closeWhileHandlingException(set);
                throw e;
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read the vectors " + name, e);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        IOUtils.close(open.values().stream().map(MatchedVectors::set).toList());
    }
}
