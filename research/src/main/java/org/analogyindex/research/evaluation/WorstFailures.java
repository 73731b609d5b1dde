package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.research.evaluation.Evaluation.Failure;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.internal.embedding.TextNumbering;

/** Finds the questions on which a model ranks the answer lowest, one to a group or cluster. */
final class WorstFailures {
    private static final int LISTED = 10;

    private WorstFailures() {}

    /** {@code predict} ranks a few questions again, and finds their top candidates too. */
    static List<Failure> of(
            String encoder,
            List<NumberedQuestion> asked,
            Ranks all,
            TextNumbering texts,
            Function<List<NumberedQuestion>, Ranks> predict) {
        int[] ranks = all.of(CandidateSet.main(all.sets()));
        Int2IntMap worstOfUnit = new Int2IntLinkedOpenHashMap();
        for (int i = 0; i < ranks.length; i++) {
            int unit = asked.get(i).labels().unit();
            int worst = worstOfUnit.containsKey(unit) ? ranks[worstOfUnit.get(unit)] : 1;
            if (ranks[i] > worst && ranks[i] != Ranks.EXCLUDED_ANSWER) {
                worstOfUnit.put(unit, i);
            }
        }
        List<Integer> places = worstOfUnit
                .values()
                .intStream()
                .boxed()
                .sorted(Comparator.comparingInt(i -> -ranks[i]))
                .limit(LISTED)
                .toList();
        List<NumberedQuestion> missed = places.stream().map(asked::get).toList();
        int[] given = predict.apply(missed).predictions();
        List<Failure> failures = new ArrayList<>();
        for (int i = 0; i < given.length; i++) {
            NumberedQuestion q = missed.get(i);
            failures.add(new Failure(
                    encoder,
                    q.labels().edit(),
                    texts.text(q.a()),
                    texts.text(q.b()),
                    texts.text(q.c()),
                    texts.text(q.d()),
                    texts.text(given[i]),
                    ranks[places.get(i)]));
        }
        return failures;
    }
}
