package org.analogyindex.research.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.research.evaluation.ListedQuestion;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.RankJob;
import org.analogyindex.research.internal.ranking.Ranker;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.TextNumbering;

/** The baselines that only count the forms in a text, and their bare scores on multiple choice, for a data card. */
public final class FormBaselines {
    public static final List<Method> METHODS = List.of(Method.WORD_COUNTS, Method.BIGRAM_COUNTS, Method.TRIGRAM_COUNTS);

    private FormBaselines() {}

    /** A question with two choices or more, of which the one at {@code label} is right. */
    public static ListedQuestion question(String a, String b, String c, List<String> choices, int label) {
        List<String> wrong = new ArrayList<>(choices);
        return new ListedQuestion(a, b, c, wrong.remove(label)).withNeighbours(wrong);
    }

    /** Each baseline's accuracy among the neighbours, from 0 to 1, as an evaluation gives it. With no questions, the map is empty. */
    public static Map<Method, Double> accuracy(List<ListedQuestion> questions) {
        TextNumbering texts = new TextNumbering(null);
        RankJob job = new RankJob(
                questions.stream().map(question -> numbered(question, texts)).toList(), false, false);
        Map<Method, Double> accuracies = new EnumMap<>(Method.class);
        for (Method baseline : METHODS) {
            Ranks ranks = Ranker.rankByCounts(job, baseline, texts, texts.all(), Parallel.allCores(), Progress.NONE);
            IntStream.range(0, questions.size())
                    .mapToDouble(i -> ranks.hit(CandidateSet.CHOICES, i))
                    .average()
                    .ifPresent(accuracy -> accuracies.put(baseline, accuracy));
        }
        return accuracies;
    }

    private static NumberedQuestion numbered(ListedQuestion q, TextNumbering texts) {
        return NumberedQuestion.alone(
                texts.of(q.a()), texts.of(q.b()), texts.of(q.c()), texts.of(q.answers()), texts.of(q.neighbours()));
    }
}
