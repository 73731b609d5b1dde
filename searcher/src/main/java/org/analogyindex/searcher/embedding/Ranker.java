package org.analogyindex.searcher.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;

/** Ranks the answers of questions in one space, in batches that fit a share of the heap. No rank depends on those. */
final class Ranker {
    /** The bytes that a query takes while it waits for its count. */
    private static final int QUERY_BYTES = 128;

    /** A method's ranks: one for each question, from 1, or 0 if the question has no place in that contest. */
    record Ranks(Method method, Map<CandidateSet, int[]> byContest) {
        int[] of(CandidateSet contest) {
            return Objects.requireNonNull(byContest.get(contest));
        }
    }

    private final VectorSpace space;
    private final BitSet covered;
    private final List<NumberedQuestion> questions;
    private final long memory;
    private final int threads;

    /**
     * Prepares to rank.
     *
     * @param covered the terms that have vectors, which are the candidates
     * @param memory about how many bytes a batch may take
     */
    Ranker(VectorSpace space, BitSet covered, List<NumberedQuestion> questions, int threads, long memory) {
        this.space = space;
        this.covered = covered;
        this.questions = questions;
        this.memory = memory;
        long tileBytes = (long) Float.BYTES * RankCounter.WIDTH * space.length();
        this.threads = (int) Math.max(1, Math.min(threads, memory / 2 / tileBytes));
    }

    /** Ranks among all candidates, and tells progress of each candidate scored for each question. */
    List<Ranks> amongAll(List<Method> methods, Progress progress) {
        List<Ranks> ranks = empty(methods, List.of(CandidateSet.ALLOWED, CandidateSet.EXCLUDED));
        int[] candidates = covered.stream().toArray();
        for (int first = 0; first < questions.size(); ) {
            first = rankBatch(first, ranks, candidates, progress);
        }
        return ranks;
    }

    // A sweep counts every candidate that reaches the bar. Valid answers are no rivals, nor in one contest A, B and C,
    // so those that it will count are taken off beforehand.
    private int rankBatch(int first, List<Ranks> ranks, int[] candidates, Progress progress) {
        QueryVectors queries = new QueryVectors(space, covered);
        RankCounter sweep = new RankCounter();
        IntList places = new IntArrayList();
        long vectorBytes = Float.BYTES * (space.length() + (long) threads * RankCounter.WIDTH);
        int end = first;
        do {
            NumberedQuestion question = questions.get(end);
            int[] answers = question.answers().intStream().filter(covered::get).toArray();
            int[] inputs = question.wrongInputs().toArray();
            boolean otherRivals = candidates.length > answers.length + inputs.length;
            for (Ranks one : ranks) {
                QueryVectors.Query query = queries.of(question, one.method());
                float best = queries.best(question, query);
                float bar = ScoreFormula.bar(best);
                int rank = answers.length == 1 ? 0 : 1 - reaching(IntStream.of(answers), queries, query, bar);
                one.of(CandidateSet.ALLOWED)[end] = rank;
                for (int input : inputs) {
                    float score = query.score(queries.vector(input));
                    rank -= ScoreFormula.reaches(score, bar) && !ScoreFormula.staysRival(score, best, otherRivals)
                            ? 1
                            : 0;
                }
                one.of(CandidateSet.EXCLUDED)[end] = rank;
                places.add(sweep.add(query, bar));
            }
        } while (++end < questions.size()
                && queries.size() * vectorBytes + (long) places.size() * QUERY_BYTES < memory);
        long size = (long) end - first;
        int[] counts = sweep.run(space, candidates, threads, tile -> progress.advance(size * tile));
        for (int i = first, next = 0; i < end; i++) {
            for (Ranks one : ranks) {
                int count = counts[places.getInt(next++)];
                one.of(CandidateSet.ALLOWED)[i] += count;
                one.of(CandidateSet.EXCLUDED)[i] += count;
            }
        }
        return end;
    }

    /** Ranks among each question's own distractors. */
    List<Ranks> amongChoices(List<Method> methods) {
        List<CandidateSet> contests = List.of(CandidateSet.CHOICES, CandidateSet.NEIGHBOURS, CandidateSet.REORDERINGS);
        List<Ranks> ranks = empty(methods, contests);
        QueryVectors queries = new QueryVectors(space, covered);
        for (int i = 0; i < questions.size(); i++) {
            if ((long) queries.size() * Float.BYTES * space.length() > memory) {
                queries = new QueryVectors(space, covered);
            }
            NumberedQuestion question = questions.get(i);
            for (Ranks one : ranks) {
                QueryVectors.Query query = queries.of(question, one.method());
                float bar = ScoreFormula.bar(queries.best(question, query));
                int near = reaching(question.neighbours().intStream(), queries, query, bar);
                int reordered = reaching(question.reorderings().intStream(), queries, query, bar);
                one.of(CandidateSet.CHOICES)[i] = 1 + near + reordered;
                one.of(CandidateSet.NEIGHBOURS)[i] = question.neighbours().isEmpty() ? 0 : 1 + near;
                one.of(CandidateSet.REORDERINGS)[i] = question.reorderings().isEmpty() ? 0 : 1 + reordered;
            }
        }
        return ranks;
    }

    /** The wrong candidate that scores best, other than A, B and C: among the distractors, if there are any. */
    int bestRival(NumberedQuestion question, Method method) {
        QueryVectors.Query query = new QueryVectors(space, covered).of(question, method);
        VectorSpace.Reader reader = space.readers().get();
        float[] vector = new float[space.length()];
        IntStream rivals = CandidateSet.CHOICES.distractors(question) > 0 ? question.distractors() : covered.stream();
        // With no other rival, the miss was a tie with A, B or C.
        int best = question.wrongInputs().findFirst().orElse(question.d());
        float highest = Float.NEGATIVE_INFINITY;
        for (int term : rivals.toArray()) {
            reader.read(term, vector);
            float score = query.score(vector);
            if (score > highest
                    && !question.answers().contains(term)
                    && question.wrongInputs().noneMatch(input -> input == term)) {
                best = term;
                highest = score;
            }
        }
        return best;
    }

    private static int reaching(IntStream terms, QueryVectors queries, QueryVectors.Query query, float bar) {
        return (int) terms.filter(term -> ScoreFormula.reaches(query.score(queries.vector(term)), bar))
                .count();
    }

    private List<Ranks> empty(List<Method> methods, List<CandidateSet> contests) {
        return methods.stream()
                .map(method -> {
                    Map<CandidateSet, int[]> ranks = new EnumMap<>(CandidateSet.class);
                    contests.forEach(contest -> ranks.put(contest, new int[questions.size()]));
                    return new Ranks(method, ranks);
                })
                .toList();
    }
}
