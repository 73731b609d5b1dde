package org.analogyindex.research.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.EditScore;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.CandidateSet;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.Ranker;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of an evaluation, overall and by edit. */
final class ScoreCollector {
    private static final String OTHER_EDITS = "(all other edits)";

    private final List<NumberedQuestion> questions;
    private final EvaluationOptions options;
    private final List<Score> scores = new ArrayList<>();
    private final List<String> edits = new ArrayList<>();
    private final List<List<EditScore>> byEdit = new ArrayList<>();

    /** Each question's place in {@link #edits}. */
    private final int[] editOf;

    ScoreCollector(List<NumberedQuestion> questions, EvaluationOptions options) {
        this.questions = questions;
        this.options = options;
        Map<String, Integer> sizes = new LinkedHashMap<>();
        questions.forEach(question -> sizes.merge(question.group().edit, 1, Integer::sum));
        sizes.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(options.edits())
                .forEachOrdered(edit -> edits.add(edit.getKey()));
        Map<String, Integer> places = new HashMap<>();
        edits.forEach(edit -> places.put(edit, places.size()));
        editOf = questions.stream()
                .mapToInt(question -> places.getOrDefault(question.group().edit, places.size()))
                .toArray();
        if (!edits.isEmpty() && sizes.size() > edits.size()) {
            edits.add(OTHER_EDITS);
        }
        edits.forEach(edit -> byEdit.add(new ArrayList<>()));
    }

    void add(@Nullable String encoder, List<Ranker.Ranks> methods) {
        for (Ranker.Ranks ranks : methods) {
            ranks.byRivals().forEach((rivals, values) -> add(encoder, ranks.method(), rivals, values));
        }
    }

    List<Score> scores() {
        return List.copyOf(scores);
    }

    List<EditScore> byEdit() {
        return byEdit.stream().flatMap(List::stream).toList();
    }

    private void add(@Nullable String encoder, Method method, CandidateSet rivals, int[] ranks) {
        int[] hits = new int[edits.size() + 1];
        int[] asked = new int[hits.length];
        double guesses = 0;
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] > 0) {
                hits[editOf[i]] += ranks[i] == 1 ? 1 : 0;
                asked[editOf[i]]++;
                int distractors = rivals.distractors(questions.get(i));
                guesses += distractors == 0 ? 0 : 1.0 / (1 + distractors);
            }
        }
        for (int edit = 0; edit < edits.size(); edit++) {
            byEdit.get(edit)
                    .add(new EditScore(
                            edits.get(edit), encoder, method, rivals.inputs, rivals.among, hits[edit], asked[edit]));
        }
        int total = IntStream.of(asked).sum();
        List<Means> means = RankStatistics.of(questions, ranks, options.top(), options.seed());
        scores.add(new Score(
                encoder,
                method,
                rivals.inputs,
                rivals.among,
                IntStream.of(hits).sum(),
                total,
                total == 0 ? null : means.get(0),
                total == 0 ? null : means.get(1),
                total == 0 ? null : means.get(2),
                guesses == 0 ? null : guesses / total));
    }
}
