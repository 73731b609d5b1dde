package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.QueryVectors.Query;
import org.analogyindex.searcher.internal.embedding.QueryVectors.Scored;

/** Ranks the answers of questions in one space: many in batches that fit the heap, or one with its nearest texts. */
public final class Ranker {
    /** The bytes that a query takes while it waits for its count. */
    private static final int QUERY_BYTES = 128;

    /** The candidates that one thread scores at a time, for a single question. */
    private static final int PART = 4096;

    /** A method's ranks: one for each question, from 1, or 0 if the question has no rivals of that kind. */
    public record Ranks(Method method, Map<CandidateSet, int[]> byRivals) {
        public int[] of(CandidateSet rivals) {
            return Objects.requireNonNull(byRivals.get(rivals));
        }
    }

    /** One question's nearest texts, and the ranks of its best answer with A, B and C allowed and excluded. */
    record Ranking(List<Scored> nearest, Scored answer, int allowed, int excluded) {}

    /** What to add to the number of candidates that score at least {@code bar}, to get each rank of the answer. */
    private record Correction(Scored answer, float bar, int allowed, int excluded) {}

    private final VectorSpace space;
    private final BitSet covered;
    private final int[] candidates;
    private final long memory;
    private final int threads;

    /** Prepares to rank among the {@code covered} texts, in at most a quarter of the heap. */
    public Ranker(VectorSpace space, BitSet covered, int threads) {
        this(space, covered, threads, Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4));
    }

    /** The same, in batches of about so many bytes. No rank depends on them. */
    public Ranker(VectorSpace space, BitSet covered, int threads, long memory) {
        this.space = space;
        this.covered = covered;
        this.memory = memory;
        candidates = covered.stream().toArray();
        long tileBytes = (long) Float.BYTES * RankCounter.WIDTH * space.length();
        this.threads = (int) Math.max(1, Math.min(threads, memory / 2 / tileBytes));
    }

    /** Ranks among all candidates, and tells progress of each candidate scored for each question. */
    public List<Ranks> amongAll(List<NumberedQuestion> questions, List<Method> methods, Progress progress) {
        List<Ranks> ranks = empty(questions.size(), methods, CandidateSet.ALLOWED, CandidateSet.EXCLUDED);
        for (int first = 0; first < questions.size(); ) {
            first = rankBatch(questions, first, ranks, progress);
        }
        return ranks;
    }

    private int rankBatch(List<NumberedQuestion> questions, int first, List<Ranks> ranks, Progress progress) {
        QueryVectors queries = new QueryVectors(space, covered);
        RankCounter counter = new RankCounter();
        IntList places = new IntArrayList();
        long vectorBytes = Float.BYTES * (space.length() + (long) threads * RankCounter.WIDTH);
        int end = first;
        do {
            for (Ranks one : ranks) {
                Query query = queries.of(questions.get(end), one.method());
                Correction correction = correction(questions.get(end), queries, query);
                one.of(CandidateSet.ALLOWED)[end] = correction.allowed;
                one.of(CandidateSet.EXCLUDED)[end] = correction.excluded;
                places.add(counter.add(query, correction.bar));
            }
        } while (++end < questions.size()
                && queries.size() * vectorBytes + (long) places.size() * QUERY_BYTES < memory);
        long size = (long) end - first;
        int[] counts = counter.run(space, candidates, threads, tile -> progress.advance(size * tile));
        for (int i = first, next = 0; i < end; i++) {
            for (Ranks one : ranks) {
                int count = counts[places.getInt(next++)];
                one.of(CandidateSet.ALLOWED)[i] += count;
                one.of(CandidateSet.EXCLUDED)[i] += count;
            }
        }
        return end;
    }

    /** Ranks one question by 3cosadd, and gives the {@code top} nearest of the texts that may be {@code listed}. */
    Ranking rankOne(NumberedQuestion question, int top, IntPredicate listed) {
        QueryVectors queries = new QueryVectors(space, covered);
        Query query = queries.of(question, Method.ADD);
        Correction correction = correction(question, queries, query);
        float[] scores = scores(query, candidates);
        int count = 0;
        for (float score : scores) {
            count += ScoreFormula.reaches(score, correction.bar) ? 1 : 0;
        }
        List<Scored> nearest = best(candidates, scores, top, listed);
        return new Ranking(nearest, correction.answer, count + correction.allowed, count + correction.excluded);
    }

    // Every candidate that reaches the bar gets counted. But valid answers are no rivals, nor are A, B and C when
    // they are excluded, so those among them that reach it are taken off.
    private Correction correction(NumberedQuestion question, QueryVectors queries, Query query) {
        Scored best = queries.bestAnswer(question, query);
        float bar = ScoreFormula.bar(best.score());
        int[] answers = question.answers().intStream().filter(covered::get).toArray();
        int[] inputs = question.wrongInputs().toArray();
        boolean otherRivals = candidates.length > answers.length + inputs.length;
        int allowed = answers.length == 1 ? 0 : 1 - reaching(IntStream.of(answers), queries, query, bar);
        int excluded = allowed;
        for (int input : inputs) {
            float score = query.score(queries.vector(input));
            if (ScoreFormula.reaches(score, bar) && !ScoreFormula.staysRival(score, best.score(), otherRivals)) {
                excluded--;
            }
        }
        return new Correction(best, bar, allowed, excluded);
    }

    /** Ranks among each question's own distractors. */
    public List<Ranks> amongChoices(List<NumberedQuestion> questions, List<Method> methods) {
        List<Ranks> ranks = empty(
                questions.size(), methods, CandidateSet.CHOICES, CandidateSet.NEIGHBOURS, CandidateSet.REORDERINGS);
        QueryVectors queries = new QueryVectors(space, covered);
        for (int i = 0; i < questions.size(); i++) {
            if ((long) queries.size() * Float.BYTES * space.length() > memory) {
                queries = new QueryVectors(space, covered);
            }
            NumberedQuestion question = questions.get(i);
            for (Ranks one : ranks) {
                Query query = queries.of(question, one.method());
                float bar = ScoreFormula.bar(queries.bestAnswer(question, query).score());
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
    public int bestRival(NumberedQuestion question, Method method) {
        int[] rivals = CandidateSet.CHOICES.distractors(question) > 0
                ? question.distractors().toArray()
                : candidates;
        float[] scores = scores(new QueryVectors(space, covered).of(question, method), rivals);
        IntPredicate wrong =
                id -> !question.answers().contains(id) && question.wrongInputs().noneMatch(input -> input == id);
        List<Scored> best = best(rivals, scores, 1, wrong);
        // With no other rival, the miss was a tie with A, B or C.
        return best.isEmpty()
                ? question.wrongInputs().findFirst().orElse(question.d())
                : best.get(0).id();
    }

    private float[] scores(Query query, int[] ids) {
        float[] scores = new float[ids.length];
        Parallel.run(threads, (ids.length + PART - 1) / PART, () -> {
            VectorSpace.Reader reader = space.readers().get();
            float[] vector = new float[space.length()];
            return part -> {
                Deadline.check();
                for (int i = part * PART; i < Math.min(ids.length, (part + 1) * PART); i++) {
                    reader.read(ids[i], vector);
                    scores[i] = query.score(vector);
                }
            };
        });
        return scores;
    }

    /** The texts with the highest scores, the best first. Of equal ones, the earlier comes first. */
    private static List<Scored> best(int[] ids, float[] scores, int top, IntPredicate listed) {
        IntHeapPriorityQueue worstFirst = new IntHeapPriorityQueue(
                (x, y) -> scores[x] != scores[y] ? Float.compare(scores[x], scores[y]) : y - x);
        for (int i = 0; i < ids.length; i++) {
            if ((worstFirst.size() < top || scores[i] > scores[worstFirst.firstInt()]) && listed.test(ids[i])) {
                worstFirst.enqueue(i);
                if (worstFirst.size() > top) {
                    worstFirst.dequeueInt();
                }
            }
        }
        Scored[] best = new Scored[worstFirst.size()];
        for (int place = best.length - 1; place >= 0; place--) {
            int i = worstFirst.dequeueInt();
            best[place] = new Scored(ids[i], scores[i]);
        }
        return List.of(best);
    }

    private static int reaching(IntStream ids, QueryVectors queries, Query query, float bar) {
        return (int) ids.filter(id -> ScoreFormula.reaches(query.score(queries.vector(id)), bar))
                .count();
    }

    private static List<Ranks> empty(int questions, List<Method> methods, CandidateSet... sets) {
        List<Ranks> all = new ArrayList<>();
        for (Method method : methods) {
            Map<CandidateSet, int[]> ranks = new EnumMap<>(CandidateSet.class);
            List.of(sets).forEach(rivals -> ranks.put(rivals, new int[questions]));
            all.add(new Ranks(method, ranks));
        }
        return all;
    }
}
