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
    record Ranks(Method method, Map<Contest, int[]> byContest) {
        int[] of(Contest contest) {
            return Objects.requireNonNull(byContest.get(contest));
        }
    }

    private final Space space;
    private final BitSet covered;
    private final List<Question> questions;
    private final long memory;
    private final int threads;

    /**
     * Prepares to rank.
     *
     * @param covered the terms that have vectors, which are the candidates
     * @param memory about how many bytes a batch may take
     */
    Ranker(Space space, BitSet covered, List<Question> questions, int threads, long memory) {
        this.space = space;
        this.covered = covered;
        this.questions = questions;
        this.memory = memory;
        long tileBytes = (long) Float.BYTES * Sweep.WIDTH * space.length();
        this.threads = (int) Math.max(1, Math.min(threads, memory / 2 / tileBytes));
    }

    /** Ranks among all candidates, and tells progress of each candidate scored for each question. */
    List<Ranks> amongAll(List<Method> methods, Progress progress) {
        List<Ranks> ranks = empty(methods, List.of(Contest.ALLOWED, Contest.EXCLUDED));
        int[] candidates = covered.stream().toArray();
        for (int first = 0; first < questions.size(); ) {
            first = rankBatch(first, ranks, candidates, progress);
        }
        return ranks;
    }

    // A sweep counts every candidate that reaches the bar. Valid answers are no rivals, nor in one contest A, B and C,
    // so those that it will count are taken off beforehand.
    private int rankBatch(int first, List<Ranks> ranks, int[] candidates, Progress progress) {
        Queries queries = new Queries(space, covered);
        Sweep sweep = new Sweep();
        IntList places = new IntArrayList();
        long vectorBytes = Float.BYTES * (space.length() + (long) threads * Sweep.WIDTH);
        int end = first;
        do {
            Question question = questions.get(end);
            int[] answers = question.answers().intStream().filter(covered::get).toArray();
            int[] inputs = question.wrongInputs().toArray();
            boolean otherRivals = candidates.length > answers.length + inputs.length;
            for (Ranks one : ranks) {
                Queries.Query query = queries.of(question, one.method());
                float best = queries.best(question, query);
                float bar = Formula.bar(best);
                int rank = answers.length == 1 ? 0 : 1 - reaching(IntStream.of(answers), queries, query, bar);
                one.of(Contest.ALLOWED)[end] = rank;
                for (int input : inputs) {
                    float score = query.score(queries.vector(input));
                    rank -= Formula.reaches(score, bar) && !Formula.staysRival(score, best, otherRivals) ? 1 : 0;
                }
                one.of(Contest.EXCLUDED)[end] = rank;
                places.add(sweep.add(query, bar));
            }
        } while (++end < questions.size()
                && queries.size() * vectorBytes + (long) places.size() * QUERY_BYTES < memory);
        long size = (long) end - first;
        int[] counts = sweep.run(space, candidates, threads, tile -> progress.advance(size * tile));
        for (int i = first, next = 0; i < end; i++) {
            for (Ranks one : ranks) {
                int count = counts[places.getInt(next++)];
                one.of(Contest.ALLOWED)[i] += count;
                one.of(Contest.EXCLUDED)[i] += count;
            }
        }
        return end;
    }

    /** Ranks among each question's own distractors. */
    List<Ranks> amongChoices(List<Method> methods) {
        List<Contest> contests = List.of(Contest.CHOICES, Contest.NEIGHBOURS, Contest.REORDERINGS);
        List<Ranks> ranks = empty(methods, contests);
        Queries queries = new Queries(space, covered);
        for (int i = 0; i < questions.size(); i++) {
            if ((long) queries.size() * Float.BYTES * space.length() > memory) {
                queries = new Queries(space, covered);
            }
            Question question = questions.get(i);
            for (Ranks one : ranks) {
                Queries.Query query = queries.of(question, one.method());
                float bar = Formula.bar(queries.best(question, query));
                int near = reaching(question.neighbours().intStream(), queries, query, bar);
                int reordered = reaching(question.reorderings().intStream(), queries, query, bar);
                one.of(Contest.CHOICES)[i] = 1 + near + reordered;
                one.of(Contest.NEIGHBOURS)[i] = question.neighbours().isEmpty() ? 0 : 1 + near;
                one.of(Contest.REORDERINGS)[i] = question.reorderings().isEmpty() ? 0 : 1 + reordered;
            }
        }
        return ranks;
    }

    /** The wrong candidate that scores best, other than A, B and C: among the distractors, if there are any. */
    int bestRival(Question question, Method method) {
        Queries.Query query = new Queries(space, covered).of(question, method);
        Space.Reader reader = space.readers().get();
        float[] vector = new float[space.length()];
        IntStream rivals = Contest.CHOICES.distractors(question) > 0 ? question.distractors() : covered.stream();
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

    private static int reaching(IntStream terms, Queries queries, Queries.Query query, float bar) {
        return (int) terms.filter(term -> Formula.reaches(query.score(queries.vector(term)), bar))
                .count();
    }

    private List<Ranks> empty(List<Method> methods, List<Contest> contests) {
        return methods.stream()
                .map(method -> {
                    Map<Contest, int[]> ranks = new EnumMap<>(Contest.class);
                    contests.forEach(contest -> ranks.put(contest, new int[questions.size()]));
                    return new Ranks(method, ranks);
                })
                .toList();
    }
}
