package org.analogyindex.research.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.CandidateSet;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.RankJob;
import org.analogyindex.searcher.internal.embedding.Ranker;
import org.analogyindex.searcher.internal.embedding.Ranks;
import org.analogyindex.searcher.internal.embedding.TextNumbering;

/** The baselines that only count the forms in a text, and their bare scores on multiple choice, for a data card. */
public final class FormBaselines {
    public static final List<Method> METHODS = List.of(Method.WORD_COUNTS, Method.BIGRAM_COUNTS, Method.TRIGRAM_COUNTS);

    /** A question with two choices or more, of which the one at {@code label} is right. */
    public record Question(String a, String b, String c, List<String> choices, int label) {}

    private FormBaselines() {}

    /** Each baseline's accuracy from 0 to 1, as an evaluation gives it. With no questions, the map is empty. */
    public static Map<Method, Double> accuracy(List<Question> questions) {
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

    private static NumberedQuestion numbered(Question q, TextNumbering texts) {
        IntList choices = IntArrayList.toList(q.choices().stream().mapToInt(texts::of));
        IntList answer = IntList.of(choices.removeInt(q.label()));
        return NumberedQuestion.alone(texts.of(q.a()), texts.of(q.b()), texts.of(q.c()), answer, choices);
    }
}
