package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.RankRules;
import org.analogyindex.searcher.internal.embedding.RankRules.Scored;

/** How one method ranked the answers of a job's questions. Threads may fill in different questions at once. */
public final class Ranks {
    /** The rank of an answer that is excluded with A, B and C, and so is missed. */
    public static final int EXCLUDED_ANSWER = Integer.MAX_VALUE;

    private final Method method;
    private final List<CandidateSet> sets;
    private final Map<CandidateSet, int[]> ranks = new EnumMap<>(CandidateSet.class);
    private final Map<CandidateSet, int[]> ties = new EnumMap<>(CandidateSet.class);
    private final int[] predictions;

    Ranks(Method method, RankJob job) {
        this.method = method;
        int size = job.questions().size();
        sets = CandidateSet.of(job.questions());
        for (CandidateSet rivals : sets) {
            ranks.put(rivals, new int[size]);
            if (job.isMultipleChoice()) {
                ties.put(rivals, new int[size]);
            }
        }
        predictions = new int[job.predicts() ? size : 0];
    }

    /** Ranks a question among its own distractors, and records that. */
    void recordChoices(int place, NumberedQuestion question, RankRules.Scorer scorer) {
        Scored answer = new Scored(question.d(), scorer.score(question.d()));
        Scored top = RankRules.NO_ANSWER;
        for (CandidateSet rivals : sets) {
            IntList distractors = rivals.distractors(question, sets);
            of(rivals)[place] = distractors.isEmpty() ? 0 : 1;
            for (int id : distractors) {
                float score = scorer.score(id);
                if (RankRules.reaches(score, RankRules.bar(answer.score()))) {
                    top = top.orBetter(new Scored(id, score));
                    of(rivals)[place]++;
                    ties(rivals)[place] += RankRules.reaches(answer.score(), RankRules.bar(score)) ? 1 : 0;
                }
            }
        }
        if (predictions.length > 0) {
            predictions[place] = top.id() < 0 ? answer.id() : top.id();
        }
    }

    public Method method() {
        return method;
    }

    public List<CandidateSet> sets() {
        return sets;
    }

    /** Each question's rank from 1, with all ties ahead of the answer, or 0 if it has no rivals of that kind. */
    public int[] of(CandidateSet rivals) {
        return Objects.requireNonNull(ranks.get(rivals));
    }

    /** In multiple choice, how many distractors tie with each question's answer. */
    public int[] ties(CandidateSet rivals) {
        return Objects.requireNonNull(ties.get(rivals));
    }

    /** Each question's top candidate with A, B and C excluded, if the job asked for them. A tie goes to the wrong one. */
    public int[] predictions() {
        return predictions;
    }

    /**
     * What a question scores under a measure of ranks. In multiple choice that is the mean over the places which the
     * answer shares with its ties, as a guess among them would score. An excluded answer scores 0.
     */
    public double credit(CandidateSet rivals, int question, IntToDoubleFunction measure) {
        int last = of(rivals)[question];
        if (last == EXCLUDED_ANSWER) {
            return 0;
        }
        int tied = ties.isEmpty() ? 0 : ties(rivals)[question];
        double sum = 0;
        for (int rank = last - tied; rank <= last; rank++) {
            sum += measure.applyAsDouble(rank);
        }
        return sum / (tied + 1);
    }

    /** The question's share of a hit: 1 or 0, unless choices tie. */
    public double hit(CandidateSet rivals, int question) {
        return credit(rivals, question, rank -> rank == 1 ? 1 : 0);
    }
}
