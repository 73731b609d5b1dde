package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.RankJob;
import org.analogyindex.research.internal.ranking.Ranker;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountBaselinesTest {
    private final Random random = new Random(1);

    /** Formal questions pass over most tiles of candidates, and those with a random answer over none. */
    @ParameterizedTest
    @CsvSource({"WORD_COUNTS, 6000", "BIGRAM_COUNTS, 6000", "TRIGRAM_COUNTS, 6000", "BIGRAM_COUNTS, 50"})
    void ranksAreThoseOfPlainCosines(Method method, int others) {
        TextNumbering texts = new TextNumbering(null);
        IntStream.range(0, others).forEach(i -> texts.of(words(2 + random.nextInt(5))));
        List<ListedQuestion> listed = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            String a = words(1 + random.nextInt(4));
            String c = words(2 + random.nextInt(5));
            String from = words(1) + " ";
            String to = words(1 + random.nextInt(2)) + " ";
            listed.add(new ListedQuestion(from + a, to + a, from + c, i % 6 == 0 ? words(7) : to + c));
            List.of(c + " " + to, to + c + " " + words(1), words(1) + " " + c).forEach(texts::of);
        }
        List<NumberedQuestion> questions = new QuestionGrouper(texts, Phenomena.of(null), false).number(listed);
        Ranks ranks =
                Ranker.rankByCounts(new RankJob(questions, false, false), method, texts, texts.all(), 2, Progress.NONE);
        List<Map<String, Double>> vectors = IntStream.range(0, texts.size())
                .mapToObj(id -> vector(texts.text(id), method))
                .toList();
        for (int i = 0; i < questions.size(); i++) {
            NumberedQuestion q = questions.get(i);
            Map<String, Double> query = new HashMap<>(vectors.get(q.b()));
            vectors.get(q.a()).forEach((feature, weight) -> query.merge(feature, -weight, Double::sum));
            vectors.get(q.c()).forEach((feature, weight) -> query.merge(feature, weight, Double::sum));
            double bar = dot(query, vectors.get(q.d())) - 1e-6;
            List<Integer> ahead = IntStream.range(0, vectors.size())
                    .filter(x -> x != q.d() && dot(query, vectors.get(x)) >= bar)
                    .boxed()
                    .collect(Collectors.toCollection(ArrayList::new));
            assertThat(ranks.of(CandidateSet.ALLOWED)[i]).isEqualTo(1 + ahead.size());
            ahead.removeAll(List.of(q.a(), q.b(), q.c()));
            assertThat(ranks.of(CandidateSet.EXCLUDED)[i]).isEqualTo(1 + ahead.size());
        }
    }

    /** Words of very unequal frequency, which often repeat. */
    private String words(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Integer.toString(12960 + 37 * (int) Math.pow(500, random.nextDouble()), 36))
                .collect(Collectors.joining(" "));
    }

    private static Map<String, Double> vector(String text, Method method) {
        Map<String, Double> counts = new HashMap<>();
        String[] words = text.split(" ", -1);
        for (int i = 0; method == Method.TRIGRAM_COUNTS && i < text.length(); i++) {
            counts.merge((" " + text + " ").substring(i, i + 3), 1.0, Double::sum);
        }
        for (int i = 0; method != Method.TRIGRAM_COUNTS && i < words.length; i++) {
            counts.merge(words[i], 1.0, Double::sum);
            if (i > 0 && method == Method.BIGRAM_COUNTS) {
                counts.merge(words[i - 1] + " " + words[i], 1.0, Double::sum);
            }
        }
        double length = Math.sqrt(dot(counts, counts));
        counts.replaceAll((feature, count) -> count / length);
        return counts;
    }

    private static double dot(Map<String, Double> x, Map<String, Double> y) {
        double sum = 0;
        for (Map.Entry<String, Double> entry : y.entrySet()) {
            sum += entry.getValue() * x.getOrDefault(entry.getKey(), 0.0);
        }
        return sum;
    }
}
