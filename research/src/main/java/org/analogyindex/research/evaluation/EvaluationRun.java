package org.analogyindex.research.evaluation;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.LanguageChoice;
import org.analogyindex.research.evaluation.Evaluation.Failure;
import org.analogyindex.research.evaluation.Evaluation.PartScore;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.research.internal.FormBaselines;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.RandomBags;
import org.analogyindex.research.internal.ranking.RankJob;
import org.analogyindex.research.internal.ranking.Ranker;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.embedding.MatchedVectors;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.embedding.VectorSpace;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.jspecify.annotations.Nullable;

/** One evaluation, step by step: it numbers the questions, takes each encoder's vectors, and then ranks and scores. */
final class EvaluationRun implements AutoCloseable {
    /** A model, its methods, and how it ranks a job by some of them. */
    private record Entrant(VectorSummary summary, List<Method> methods, Ranking ranking) {}

    private interface Ranking {
        List<Ranks> rank(RankJob job, List<Method> methods, Progress progress);
    }

    private final @Nullable IdIndex ids;
    private final QuestionSet set;
    private final EvaluationOptions options;
    private final Progress progress;
    private final Phenomena phenomena;
    private final TextNumbering texts;
    private final List<NumberedQuestion> chosen;
    private final boolean choices;
    private final List<Method> methods;

    /** The texts that should have a vector, and those of them that have one from every encoder so far. */
    private final BitSet needed;

    private final BitSet covered;
    private final Heap.Reservation heldVectors = new Heap.Reservation();
    private final List<Entrant> entrants = new ArrayList<>();
    private final List<EncoderRanks> rows = new ArrayList<>();
    private List<NumberedQuestion> asked = List.of();

    EvaluationRun(@Nullable IdIndex ids, QuestionSet set, EvaluationOptions options, Progress progress) {
        this.ids = ids;
        this.set = set;
        this.options = options;
        this.progress = progress;
        phenomena =
                options.phenomena() == null ? Phenomena.of(languageOf(ids, set)) : Phenomena.read(options.phenomena());
        texts = new TextNumbering(ids);
        if (set.questions() != null) {
            progress.stage("Matching questions", -1);
            chosen = new QuestionGrouper(texts, phenomena, options.phenomena() != null).number(set.questions());
        } else if (ids != null) {
            chosen = IndexSampler.of(ids, phenomena, options.sample(), options.seed(), progress);
        } else {
            throw new BadInputException("questions", "with no index, there must be outside questions", null);
        }
        choices = isMultipleChoice(chosen);
        if (choices && !set.candidates().isEmpty()) {
            throw new BadInputException("candidates", "in multiple choice, only a question's choices compete", null);
        }
        methods = MethodList.of(options.methods(), chosen, set.questions() != null);
        set.candidates().forEach(texts::of);
        needed = choices ? new BitSet() : texts.all();
        if (choices) {
            chosen.forEach(question -> question.needs().forEach(needed::set));
        }
        covered = (BitSet) needed.clone();
    }

    /** The texts that an encoder is asked for. */
    List<String> neededTexts() {
        return needed.stream().mapToObj(texts::text).toList();
    }

    /** Adds a stored set, which must stay open until the scores are in. */
    void addStored(VectorSource source, MatchedVectors stored) {
        BitSet has = (BitSet) needed.clone();
        VectorSpace space = stored.space(texts, has);
        VectorSummary summary = stored.summary();
        BitSet lacking = (BitSet) needed.clone();
        lacking.andNot(has);
        if (source.encoder != null && !lacking.isEmpty()) {
            stored.checkEncoder(source.encoder);
            HeldVectors rest = new HeldVectors(source.name, texts, lacking, heldVectors);
            rest.encode(source.encoder, progress);
            has.or(rest.held());
            space = rest.laidOver(space, summary.dimension());
            int all = needed.cardinality();
            int vectors = summary.rows() + lacking.cardinality();
            summary = new VectorSummary(source.name, summary.dimension(), vectors, all, all, List.of());
        }
        covered.and(has);
        addVectors(summary, space);
    }

    /** Adds an encoder or a file of vectors, or a model's scores. */
    void add(VectorSource source) {
        if (source.scorer != null) {
            List<ChoiceQuestion> listed = set.choiceQuestions();
            GivenScores given = new GivenScores(source.name, chosen, listed, source.scorer.apply(listed), texts);
            VectorSummary summary = new VectorSummary(source.name, 0, 0, listed.size(), listed.size(), List.of());
            entrants.add(new Entrant(summary, List.of(Method.SCORES), (job, own, unused) -> List.of(given.rank(job))));
            return;
        }
        HeldVectors vectors = new HeldVectors(source.name, texts, needed, heldVectors);
        if (source.file != null) {
            VectorFileMatcher.read(source.file, texts, needed, vectors, progress);
        } else {
            vectors.encode(Objects.requireNonNull(source.encoder), progress);
        }
        covered.and(vectors.held());
        addVectors(vectors.summary(), vectors.space());
    }

    private void addVectors(VectorSummary summary, VectorSpace space) {
        entrants.add(new Entrant(
                summary,
                methods,
                (job, wanted, told) ->
                        Ranker.of(space, covered, options.threads()).rank(job, wanted, told)));
    }

    /** Ranks and scores, once all encoders have been added. */
    Evaluation score() {
        asked = covered.equals(needed)
                ? chosen
                : chosen.stream().filter(this::isCovered).toList();
        RankJob job = job(asked, options.predictions() != null);
        List<Failure> failures = new ArrayList<>();
        for (Entrant entrant : entrants) {
            String name = entrant.summary().name();
            startScoring(name);
            List<Ranks> ranks = entrant.ranking().rank(job, entrant.methods(), progress);
            ranks.forEach(one -> rows.add(new EncoderRanks(name, one)));
            List<Method> first = entrant.methods().subList(0, 1);
            failures.addAll(WorstFailures.of(
                    name,
                    asked,
                    ranks.get(0),
                    texts,
                    missed -> entrant.ranking()
                            .rank(job(missed, true), first, Progress.NONE)
                            .get(0)));
        }
        rankBaselines(job(asked, false));
        progress.stage("Finding intervals", -1);
        // The intervals take one core, so another finds the phenomena meanwhile.
        Supplier<List<String>> found = Parallel.aside(options.threads(), this::phenomenaFound);
        ScoreCollector collector = new ScoreCollector(asked, texts, rows, options);
        List<Score> scores = collector.scores();
        List<PartScore> groups = collector.byGroup();
        List<PartScore> byPhenomenon = collector.byPhenomenon(found.get());
        List<PartScore> contrasts = collector.byContrast();
        List<PartScore> edits = collector.byEdit();
        return new Evaluation(
                entrants.stream().map(Entrant::summary).toList(),
                coverage(),
                options.top(),
                options.seed(),
                scores,
                groups,
                byPhenomenon,
                contrasts,
                edits,
                collector.differences(),
                collector.shortcuts(),
                failures,
                set.questions() == null && ids != null
                        ? ids.statistics().settings().mask()
                        : null);
    }

    /** After the scores, writes every encoder's answer to every question. */
    void writePredictions(OutputStream out) throws IOException {
        progress.stage("Writing predictions", -1);
        PredictionWriter.write(out, asked, rows, texts);
    }

    @Override
    public void close() {
        heldVectors.close();
    }

    private static boolean isMultipleChoice(List<NumberedQuestion> questions) {
        long withChoices =
                questions.stream().filter(NumberedQuestion::hasChoices).count();
        if (withChoices > 0 && withChoices < questions.size()) {
            throw new BadInputException("questions", "either every question must have distractors, or none", null);
        }
        return withChoices > 0;
    }

    /** Those of the asked questions, in the order of the rules, and then any others that a file names. */
    private List<String> phenomenaFound() {
        List<String> found = asked.stream()
                .map(question -> question.labels().phenomenon().get())
                .distinct()
                .toList();
        return Stream.concat(phenomena.names().stream().filter(found::contains), found.stream())
                .distinct()
                .toList();
    }

    private boolean isCovered(NumberedQuestion question) {
        return question.needs().allMatch(covered::get);
    }

    private RankJob job(List<NumberedQuestion> questions, boolean predicts) {
        return new RankJob(questions, set.excludesAnswers(), predicts);
    }

    private void startScoring(String name) {
        progress.stage("Scoring " + name, choices ? -1 : (long) asked.size() * covered.cardinality());
    }

    private void rankBaselines(RankJob job) {
        startScoring(Method.RANDOM_BAG.toString());
        Ranker bags = Ranker.of(RandomBags.of(texts, options.seed()), covered, options.threads());
        rows.add(new EncoderRanks(
                null, bags.rank(job, List.of(Method.RANDOM_BAG), progress).get(0)));
        // Among all candidates, each baseline costs a whole pass, and the random bag stands in for word counts.
        for (Method baseline : choices ? FormBaselines.METHODS : List.of(Method.BIGRAM_COUNTS, Method.TRIGRAM_COUNTS)) {
            startScoring(baseline.toString());
            rows.add(new EncoderRanks(
                    null, Ranker.rankByCounts(job, baseline, texts, covered, options.threads(), progress)));
        }
    }

    private Evaluation.Coverage coverage() {
        List<String> missing = asked.size() == chosen.size()
                ? List.of()
                : chosen.stream()
                        .flatMapToInt(NumberedQuestion::needs)
                        .filter(id -> !covered.get(id))
                        .distinct()
                        .limit(MatchedVectors.MISSING_NAMED)
                        .mapToObj(texts::text)
                        .toList();
        long available = set.questions() == null && ids != null
                ? 4 * ids.statistics().analogies().count()
                : chosen.size();
        boolean grouped = asked.stream().anyMatch(question -> question.labels().group() != null);
        long units = asked.stream()
                .filter(question -> !grouped || question.labels().group() != null)
                .mapToInt(question -> question.labels().unit())
                .distinct()
                .count();
        long excluded = set.excludesAnswers() && !choices
                ? IntStream.of(rows.get(0).ranks().of(CandidateSet.EXCLUDED))
                        .filter(rank -> rank == Ranks.EXCLUDED_ANSWER)
                        .count()
                : 0;
        return new Evaluation.Coverage(
                available,
                chosen.size(),
                asked.size(),
                (int) units,
                grouped,
                choices ? 0 : covered.cardinality(),
                (int) excluded,
                missing);
    }

    /** The index's language, or else that of the outside questions. */
    private static @Nullable Language languageOf(@Nullable IdIndex ids, QuestionSet set) {
        List<ListedQuestion> questions = set.questions();
        Language ofIndex = ids == null ? null : ids.language();
        String code = ofIndex != null || questions == null
                ? null
                : LanguageChoice.ofCorpus(
                        questions.size(), i -> questions.get(i).b());
        return code == null ? ofIndex : BuiltInLanguages.of(code);
    }
}
