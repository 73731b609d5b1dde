package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.Difference;
import org.analogyindex.research.evaluation.Evaluation.Part;
import org.analogyindex.research.evaluation.Evaluation.PartScore;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.research.evaluation.Evaluation.WholeGroups;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.NumberedQuestion.Labels;
import org.analogyindex.research.internal.ranking.Ranks;
import org.jspecify.annotations.Nullable;

/** Turns ranks into scores: overall, by group, phenomenon and edit, and as differences between encoders. */
final class ScoreCollector {
    private static final String OTHER_EDITS = "(all other edits)";

    private final List<NumberedQuestion> questions;
    private final List<EncoderRanks> rows;
    private final List<CandidateSet> sets;
    private final EvaluationOptions options;
    private final boolean choices;
    private final boolean named;
    private final List<Difference> differences = new ArrayList<>();

    ScoreCollector(List<NumberedQuestion> questions, List<EncoderRanks> rows, EvaluationOptions options) {
        this.questions = questions;
        this.rows = rows;
        this.options = options;
        sets = rows.get(0).ranks().sets();
        choices = !sets.contains(CandidateSet.ALLOWED);
        named = !choices
                && questions.stream().anyMatch(question -> question.labels().group() != null);
    }

    /** Each row's scores against each set of rivals. */
    List<Score> scores() {
        List<List<Score>> bySet = sets.stream().map(this::scores).toList();
        return IntStream.range(0, rows.size())
                .boxed()
                .flatMap(row -> bySet.stream().map(scores -> scores.get(row)))
                .toList();
    }

    /** The named groups, in the order of their files. The groups of multiple choice are too small to list. */
    List<PartScore> byGroup() {
        Map<String, IntList> groups = named ? partition(Labels::group) : Map.of();
        return parts(groups, name -> new Part(name, null, null));
    }

    /** The phenomena in that order, and then any others. If none was found, there is no breakdown. */
    List<PartScore> byPhenomenon(List<String> order) {
        Map<String, IntList> found = partition(Labels::phenomenon);
        Map<String, IntList> sorted = new LinkedHashMap<>();
        order.stream().filter(found::containsKey).forEach(name -> sorted.put(name, found.get(name)));
        sorted.putAll(found);
        boolean none = found.size() == 1 && found.containsKey(Phenomena.OTHER);
        return parts(none ? Map.of() : sorted, name -> new Part(null, name, null));
    }

    /** The commonest edits, and all others together. */
    List<PartScore> byEdit() {
        Map<String, IntList> edits = new LinkedHashMap<>();
        if (options.edits() > 0) {
            partition(Labels::edit).entrySet().stream()
                    .sorted(Comparator.comparingInt(edit -> -edit.getValue().size()))
                    .forEachOrdered(edit -> edits.computeIfAbsent(
                                    edits.size() < options.edits() ? edit.getKey() : OTHER_EDITS,
                                    unused -> new IntArrayList())
                            .addAll(edit.getValue()));
        }
        return parts(edits, name -> new Part(null, null, name));
    }

    /** The differences on all that has been scored so far. */
    List<Difference> differences() {
        return List.copyOf(differences);
    }

    private List<Score> scores(CandidateSet rivals) {
        int[] asked = asked(IntStream.range(0, questions.size()), rivals);
        if (asked.length == 0) {
            return rows.stream().map(row -> unasked(row, rivals)).toList();
        }
        boolean balanced = choices
                && Arrays.stream(asked).allMatch(i -> questions.get(i).labels().group() != null);
        List<IntToDoubleFunction> measures = hits(rivals);
        rows.forEach(row -> measures.add(i -> row.ranks().credit(rivals, i, rank -> rank <= options.top() ? 1 : 0)));
        rows.forEach(row -> measures.add(i -> row.ranks().credit(rivals, i, rank -> 1.0 / rank)));
        IntToDoubleFunction guess =
                i -> 1.0 / (1 + rivals.distractors(questions.get(i), sets).size());
        if (balanced) {
            hits(rivals).forEach(hit -> measures.add(wholeGroup(asked, hit)));
            measures.add(wholeGroup(asked, guess));
        }
        measures.add(choices ? guess : i -> 0);
        Bootstrap means = new Bootstrap(asked, this::unit, measures, options.seed(), options.threads());
        addDifferences(Part.WHOLE, rivals, means);
        Evaluation.Means chance = choices ? means.means(measures.size() - 1) : null;
        int size = rows.size();
        return IntStream.range(0, size)
                .mapToObj(row -> new Score(
                        rows.get(row).encoder(),
                        rows.get(row).ranks().method(),
                        rivals.inputs,
                        rivals.among,
                        (int) Math.round(means.sum(row)),
                        asked.length,
                        means.means(row),
                        means.means(size + row),
                        means.means(2 * size + row),
                        chance == null ? null : chance.micro().value(),
                        chance == null ? null : chance.macro().value(),
                        balanced
                                ? new WholeGroups(
                                        means.means(3 * size + row).macro(),
                                        means.means(4 * size).macro().value())
                                : null))
                .toList();
    }

    private static Score unasked(EncoderRanks row, CandidateSet rivals) {
        return new Score(
                row.encoder(),
                row.ranks().method(),
                rivals.inputs,
                rivals.among,
                0,
                0,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    /** For each question, the chance that all of its group are hits. */
    private IntToDoubleFunction wholeGroup(int[] asked, IntToDoubleFunction hit) {
        Int2DoubleMap products = new Int2DoubleOpenHashMap();
        for (int i : asked) {
            products.put(unit(i), products.getOrDefault(unit(i), 1) * hit.applyAsDouble(i));
        }
        return i -> products.get(unit(i));
    }

    private List<PartScore> parts(Map<String, IntList> members, Function<String, Part> partOf) {
        List<PartScore> scores = new ArrayList<>();
        members.forEach((name, all) -> sets.forEach(rivals -> addPart(partOf.apply(name), all, rivals, scores)));
        return scores;
    }

    private void addPart(Part part, IntList members, CandidateSet rivals, List<PartScore> scores) {
        int[] asked = asked(members.intStream(), rivals);
        if (asked.length == 0) {
            return;
        }
        // A part may lie within one named group. There, the questions that share a C succeed or fail together.
        IntUnaryOperator unitOf = named ? i -> questions.get(i).c() : this::unit;
        Bootstrap means = new Bootstrap(asked, unitOf, hits(rivals), options.seed(), options.threads());
        addDifferences(part, rivals, means);
        for (int row = 0; row < rows.size(); row++) {
            scores.add(new PartScore(
                    part,
                    rows.get(row).encoder(),
                    rows.get(row).ranks().method(),
                    rivals.inputs,
                    rivals.among,
                    (int) Math.round(means.sum(row)),
                    asked.length,
                    means.means(row).micro()));
        }
    }

    private void addDifferences(Part part, CandidateSet rivals, Bootstrap means) {
        for (int first = 0; first < rows.size(); first++) {
            for (int second = first + 1; second < rows.size(); second++) {
                String encoder = rows.get(first).encoder();
                String other = rows.get(second).encoder();
                Ranks ranks = rows.get(first).ranks();
                if (encoder != null
                        && other != null
                        && ranks.method() == rows.get(second).ranks().method()) {
                    differences.add(new Difference(
                            part,
                            encoder,
                            other,
                            ranks.method(),
                            rivals.inputs,
                            rivals.among,
                            means.difference(first, second)));
                }
            }
        }
    }

    /** One measure for each row. */
    private List<IntToDoubleFunction> hits(CandidateSet rivals) {
        List<IntToDoubleFunction> measures = new ArrayList<>();
        rows.forEach(row -> measures.add(i -> row.ranks().hit(rivals, i)));
        return measures;
    }

    private int[] asked(IntStream among, CandidateSet rivals) {
        int[] ranks = rows.get(0).ranks().of(rivals);
        return among.filter(i -> ranks[i] > 0).toArray();
    }

    private int unit(int question) {
        return questions.get(question).labels().unit();
    }

    private Map<String, IntList> partition(Function<Labels, @Nullable String> label) {
        Map<String, IntList> parts = new LinkedHashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            String name = label.apply(questions.get(i).labels());
            if (name != null) {
                parts.computeIfAbsent(name, unused -> new IntArrayList()).add(i);
            }
        }
        return parts;
    }
}
