package org.analogyindex.searcher.embedding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.embedding.Evaluation.Failure;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/** One evaluation: it finds what all encoders cover, ranks each one's answers, and gathers the results. */
final class Evaluator {
    private static final int FAILURES = 10;

    private final IndexStore store;
    private final List<MatchedVectors> encoders;
    private final EvaluationOptions options;
    private final Progress progress;
    private final long memory = Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
    private final TextNumbering terms;
    private final BitSet covered = new BitSet();

    Evaluator(IndexStore store, List<MatchedVectors> encoders, EvaluationOptions options, Progress progress) {
        this.store = store;
        this.encoders = encoders;
        this.options = options;
        this.progress = progress;
        terms = new TextNumbering(store);
    }

    Evaluation ofIndex() {
        List<NumberedQuestion> chosen = IndexQuestions.of(store, options.analogies(), options.seed(), progress);
        long available = 4 * store.manifest().statistics().analogies().count();
        return run(
                chosen,
                available,
                false,
                store.manifest().statistics().settings().mask());
    }

    Evaluation of(List<ListedQuestion> listed) {
        progress.stage("Matching questions", -1);
        List<NumberedQuestion> chosen = ListedQuestions.of(
                listed, terms, new Differences(store.manifest().tokenizer()));
        long withChoices = chosen.stream()
                .filter(question -> CandidateSet.CHOICES.distractors(question) > 0)
                .count();
        if (withChoices > 0 && withChoices < chosen.size()) {
            throw new BadInputException("either every question must have distractors, or none");
        }
        return run(chosen, chosen.size(), withChoices > 0, null);
    }

    private Evaluation run(List<NumberedQuestion> chosen, long available, boolean choices, @Nullable String mask) {
        List<VectorSpace> spaces = spaces();
        List<NumberedQuestion> asked =
                chosen.stream().filter(q -> q.needs().allMatch(covered::get)).toList();
        List<Method> methods = Stream.concat(options.methods().stream(), Stream.of(Method.ONLY_C, Method.B_PLUS_C))
                .toList();
        ScoreCollector board = new ScoreCollector(asked, options);
        List<Failure> failures = new ArrayList<>();
        for (int i = 0; i < encoders.size(); i++) {
            String name = encoders.get(i).summary().name();
            Ranker ranker = new Ranker(spaces.get(i), covered, asked, options.threads(), memory);
            progress.stage("Scoring " + name, choices ? -1 : (long) asked.size() * covered.cardinality());
            List<Ranker.Ranks> ranks = choices ? ranker.amongChoices(methods) : ranker.amongAll(methods, progress);
            board.add(name, ranks);
            failures.addAll(worst(
                    name, ranker, asked, ranks.get(0).of(choices ? CandidateSet.CHOICES : CandidateSet.EXCLUDED)));
        }
        VectorSpace bags = VectorSpace.randomBags(terms, store.manifest().tokenizer(), options.seed());
        Ranker ranker = new Ranker(bags, covered, asked, options.threads(), memory);
        List<Method> bag = List.of(Method.RANDOM_BAG);
        progress.stage("Scoring the random bag of words", choices ? -1 : (long) asked.size() * covered.cardinality());
        board.add(null, choices ? ranker.amongChoices(bag) : ranker.amongAll(bag, progress));
        return new Evaluation(
                encoders.stream().map(MatchedVectors::summary).toList(),
                coverage(available, chosen, asked, choices),
                options.top(),
                options.seed(),
                board.scores(),
                board.byEdit(),
                failures,
                mask);
    }

    /** Each encoder's space. This also finds the terms that all of them cover. */
    private List<VectorSpace> spaces() {
        covered.set(0, terms.size());
        List<VectorSpace> spaces = new ArrayList<>();
        for (MatchedVectors encoder : encoders) {
            int[] rows = new int[terms.size()];
            for (int term = 0; term < rows.length; term++) {
                rows[term] = encoder.rowOf(term, terms);
                if (rows[term] < 0) {
                    covered.clear(term);
                }
            }
            spaces.add(VectorSpace.stored(encoder.set(), rows));
        }
        return spaces;
    }

    private Evaluation.Coverage coverage(
            long available, List<NumberedQuestion> chosen, List<NumberedQuestion> asked, boolean choices) {
        List<String> missing = chosen.stream()
                .flatMapToInt(NumberedQuestion::needs)
                .filter(term -> !covered.get(term))
                .distinct()
                .limit(MatchedVectors.MISSING_NAMED)
                .mapToObj(terms::text)
                .toList();
        long clusters =
                asked.stream().mapToInt(q -> q.group().cluster).distinct().count();
        return new Evaluation.Coverage(
                available, chosen.size(), asked.size(), (int) clusters, choices ? 0 : covered.cardinality(), missing);
    }

    private List<Failure> worst(String encoder, Ranker ranker, List<NumberedQuestion> asked, int[] ranks) {
        Set<Integer> clusters = new HashSet<>();
        return IntStream.range(0, ranks.length)
                .filter(i -> ranks[i] > 1)
                .boxed()
                .sorted(Comparator.comparingInt(i -> -ranks[i]))
                .filter(i -> clusters.add(asked.get(i).group().cluster))
                .limit(FAILURES)
                .map(i -> {
                    NumberedQuestion q = asked.get(i);
                    return new Failure(
                            encoder,
                            q.group().edit,
                            terms.text(q.a()),
                            terms.text(q.b()),
                            terms.text(q.c()),
                            terms.text(q.d()),
                            terms.text(ranker.bestRival(q, options.methods().get(0))),
                            ranks[i]);
                })
                .toList();
    }
}
