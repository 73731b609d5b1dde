package org.analogyindex.research.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.research.evaluation.Evaluation.Failure;
import org.analogyindex.research.internal.report.EvaluationReport;
import org.analogyindex.research.internal.report.EvaluationView;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.embedding.CandidateSet;
import org.analogyindex.searcher.internal.embedding.MatchedVectors;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.Ranker;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.embedding.VectorSpace;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.store.internal.files.OutputFiles;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/** Scores stored vector sets on analogy questions. Lookups on the same index go on meanwhile. */
public final class Evaluator {
    private static final int FAILURES = 10;

    private final IndexStore store;
    private final EvaluationOptions options;
    private final Progress progress;
    private final TextNumbering texts;

    private Evaluator(IndexStore store, EvaluationOptions options, Progress progress) {
        this.store = store;
        this.options = options;
        this.progress = progress;
        texts = new TextNumbering(store);
    }

    /**
     * Scores the named sets on the questions that all of them cover. Time grows with questions times sentences, and
     * memory with the questions alone.
     *
     * @throws BadInputException before any work, if there is no set of one of the names or the report may not be written
     */
    public static Evaluation evaluate(
            AnalogyIndex index,
            List<String> names,
            QuestionSet questions,
            EvaluationOptions options,
            Progress progress) {
        if (names.isEmpty()) {
            throw new BadInputException("names", "name one or more sets of vectors", null);
        }
        StoredIndex stored = StoredIndex.of(index);
        OutputFiles output =
                new OutputFiles(options.force()).withIndex(stored.store()).withInputs(questions.inputs());
        Path report = options.report();
        if (report != null) {
            output.check(report);
        }
        List<MatchedVectors> encoders = new ArrayList<>();
        try {
            names.stream()
                    .distinct()
                    .forEach(name -> encoders.add(stored.embeddings().acquire(name)));
            Evaluation result = new Evaluator(stored.store(), options, progress).run(encoders, questions.questions());
            if (report != null) {
                output.writeText(
                        report,
                        out -> out.write(new EvaluationReport(
                                        result,
                                        new EvaluationView(
                                                result, questions.source(), name -> "The option '" + name.name() + "'"))
                                .html()));
            }
            return result;
        } finally {
            encoders.forEach(MatchedVectors::close);
        }
    }

    private Evaluation run(List<MatchedVectors> encoders, @Nullable List<ListedQuestion> listed) {
        List<NumberedQuestion> chosen =
                listed == null ? IndexSampler.of(store, options.sample(), options.seed(), progress) : numbered(listed);
        boolean choices = isMultipleChoice(chosen);
        BitSet covered = texts.all();
        List<VectorSpace> spaces = new ArrayList<>();
        encoders.forEach(encoder -> spaces.add(encoder.space(texts, covered)));
        spaces.add(VectorSpace.randomBags(texts, store.manifest().tokenizer(), options.seed()));
        List<NumberedQuestion> asked =
                chosen.stream().filter(q -> q.needs().allMatch(covered::get)).toList();
        ScoreCollector scores = new ScoreCollector(asked, options);
        List<Failure> failures = new ArrayList<>();
        for (int i = 0; i < spaces.size(); i++) {
            String name = i < encoders.size() ? encoders.get(i).summary().name() : null;
            List<Method> methods = name == null
                    ? List.of(Method.RANDOM_BAG)
                    : Stream.concat(options.methods().stream(), Stream.of(Method.ONLY_C, Method.B_PLUS_C))
                            .toList();
            long work = choices ? -1 : (long) asked.size() * covered.cardinality();
            progress.stage("Scoring " + Objects.toString(name, "the random bag of words"), work);
            Ranker ranker = new Ranker(spaces.get(i), covered, options.threads());
            List<Ranker.Ranks> ranks =
                    choices ? ranker.amongChoices(asked, methods) : ranker.amongAll(asked, methods, progress);
            scores.add(name, ranks);
            if (name != null) {
                CandidateSet rivals = choices ? CandidateSet.CHOICES : CandidateSet.EXCLUDED;
                failures.addAll(worst(name, ranker, asked, ranks.get(0).of(rivals)));
            }
        }
        Statistics statistics = store.manifest().statistics();
        long available = listed == null ? 4 * statistics.analogies().count() : listed.size();
        return new Evaluation(
                encoders.stream().map(MatchedVectors::summary).toList(),
                coverage(available, chosen, asked, covered, choices),
                options.top(),
                options.seed(),
                scores.scores(),
                scores.byEdit(),
                failures,
                listed == null ? statistics.settings().mask() : null);
    }

    private List<NumberedQuestion> numbered(List<ListedQuestion> listed) {
        progress.stage("Matching questions", -1);
        return QuestionGrouper.of(
                listed, texts, new Differences(store.manifest().tokenizer()));
    }

    private static boolean isMultipleChoice(List<NumberedQuestion> questions) {
        long withChoices = questions.stream()
                .filter(question -> CandidateSet.CHOICES.distractors(question) > 0)
                .count();
        if (withChoices > 0 && withChoices < questions.size()) {
            throw new BadInputException("questions", "either every question must have distractors, or none", null);
        }
        return withChoices > 0;
    }

    private Evaluation.Coverage coverage(
            long available,
            List<NumberedQuestion> chosen,
            List<NumberedQuestion> asked,
            BitSet covered,
            boolean choices) {
        List<String> missing = chosen.stream()
                .flatMapToInt(NumberedQuestion::needs)
                .filter(id -> !covered.get(id))
                .distinct()
                .limit(MatchedVectors.MISSING_NAMED)
                .mapToObj(texts::text)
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
                            texts.text(q.a()),
                            texts.text(q.b()),
                            texts.text(q.c()),
                            texts.text(q.d()),
                            texts.text(ranker.bestRival(q, options.methods().get(0))),
                            ranks[i]);
                })
                .toList();
    }
}
