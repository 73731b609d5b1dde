package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Averages.Measured;
import org.analogyindex.research.evaluation.Evaluation.Difference;
import org.analogyindex.research.evaluation.Evaluation.Part;
import org.analogyindex.research.evaluation.Evaluation.PartScore;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.research.evaluation.Evaluation.Shortcut;
import org.analogyindex.research.evaluation.Evaluation.WholeGroups;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.NumberedQuestion.Labels;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.jspecify.annotations.Nullable;

/** Turns ranks into scores: overall, on parts of the questions, and as differences between encoders. */
final class ScoreCollector {
    private static final String OTHER_EDITS = "(all other edits)";

    private final List<NumberedQuestion> questions;
    private final List<EncoderRanks> rows;
    private final List<CandidateSet> sets;
    private final EvaluationOptions options;
    private final boolean choices;
    private final boolean named;
    private final ChangedWords words;
    private final List<Difference> differences = new ArrayList<>();
    private final List<Shortcut> shortcuts = new ArrayList<>();
    private @Nullable Averages latest;

    ScoreCollector(
            List<NumberedQuestion> questions, TextNumbering texts, List<EncoderRanks> rows, EvaluationOptions options) {
        words = new ChangedWords(questions, texts);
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
        return parts(groups, name -> new Part(name, null, null, null));
    }

    /** Takes the questions' phenomena, in order. If none was found, there is no breakdown. */
    List<PartScore> byPhenomenon(List<String> order) {
        Map<String, IntList> found = partition(labels -> labels.phenomenon().get());
        Map<String, IntList> sorted = new LinkedHashMap<>();
        order.forEach(name -> sorted.put(name, found.get(name)));
        boolean none = found.size() == 1 && found.containsKey(Phenomena.OTHER);
        return parts(none ? Map.of() : sorted, name -> new Part(null, name, null, null));
    }

    /** By the term in which the questions of a group differ, where a dataset names it. */
    List<PartScore> byContrast() {
        return parts(new TreeMap<>(partition(Labels::contrast)), name -> new Part(null, null, null, name));
    }

    /** The weakest edits, and all others together. */
    List<PartScore> byEdit() {
        Map<String, IntList> edits = new LinkedHashMap<>();
        if (options.edits() > 0) {
            Map<String, IntList> all = partition(Labels::edit);
            List<Ranks> judges = judges();
            Map<String, Double> strength = new HashMap<>();
            all.forEach((edit, members) -> strength.put(edit, bestCase(members, judges)));
            all.entrySet().stream()
                    .sorted(Comparator.comparing(edit -> strength.getOrDefault(edit.getKey(), 1.0)))
                    .forEachOrdered(edit -> edits.computeIfAbsent(
                                    edits.size() < options.edits() ? edit.getKey() : OTHER_EDITS,
                                    unused -> new IntArrayList())
                            .addAll(edit.getValue()));
        }
        return parts(edits, name -> new Part(null, null, name, null));
    }

    /** All encoders have a say in which edits are weak: choosing by one would bias its differences from the others. */
    private List<Ranks> judges() {
        return IntStream.range(0, rows.size())
                .filter(row -> row == 0 || (rows.get(row).encoder() != null && mainRow(row) == row))
                .mapToObj(row -> rows.get(row).ranks())
                .toList();
    }

    /**
     * The accuracy on some questions, had there been four more that were all hits. By this, one miss in one question is
     * less weak than nine in ten.
     */
    private double bestCase(IntList members, List<Ranks> judges) {
        CandidateSet rivals = CandidateSet.main(sets);
        int[] asked = asked(members.intStream(), rivals);
        double hits = 0;
        for (Ranks ranks : judges) {
            for (int question : asked) {
                hits += ranks.hit(rivals, question);
            }
        }
        return (hits / judges.size() + 4) / (asked.length + 4);
    }

    /** After {@link #scores}, the baselines that leave terms out and yet are not clearly behind the full method. */
    List<Shortcut> shortcuts() {
        return List.copyOf(shortcuts);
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
        Averages averages = averages(asked);
        List<Measured> hits = hits(averages, rivals);
        addDifferences(Part.WHOLE, rivals, averages, hits);
        addShortcuts(rivals, averages, hits);

        IntToDoubleFunction guess =
                i -> 1.0 / (1 + rivals.distractors(questions.get(i), sets).size());
        Measured chance = choices ? averages.measure(guess) : null;
        boolean balanced = choices
                && Arrays.stream(asked).allMatch(i -> questions.get(i).labels().group() != null);
        double wholeByChance =
                balanced ? averages.measure(wholeGroup(asked, guess)).macro().value() : 0;
        List<Score> scores = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            Ranks ranks = rows.get(row).ranks();
            scores.add(new Score(
                    rows.get(row).encoder(),
                    ranks.method(),
                    rivals.inputs,
                    rivals.among,
                    (int) Math.round(hits.get(row).sum()),
                    asked.length,
                    averages.means(hits.get(row)),
                    averages.means(i -> ranks.credit(rivals, i, rank -> rank <= options.top() ? 1 : 0)),
                    averages.means(i -> ranks.credit(rivals, i, rank -> 1.0 / rank)),
                    chance == null ? null : chance.micro().value(),
                    chance == null ? null : chance.macro().value(),
                    balanced
                            ? new WholeGroups(
                                    averages.means(wholeGroup(asked, i -> ranks.hit(rivals, i)))
                                            .macro(),
                                    wholeByChance)
                            : null));
        }
        return scores;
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
        Averages averages = averages(asked);
        List<Measured> hits = hits(averages, rivals);
        addDifferences(part, rivals, averages, hits);
        for (int row = 0; row < rows.size(); row++) {
            scores.add(new PartScore(
                    part,
                    rows.get(row).encoder(),
                    rows.get(row).ranks().method(),
                    rivals.inputs,
                    rivals.among,
                    (int) Math.round(hits.get(row).sum()),
                    asked.length,
                    averages.means(hits.get(row)).micro()));
        }
    }

    /** Encoders are compared method by method. A model that brings its own scores meets their first method. */
    private void addDifferences(Part part, CandidateSet rivals, Averages averages, List<Measured> hits) {
        for (int first = 0; first < rows.size(); first++) {
            for (int second = first + 1; second < rows.size(); second++) {
                String encoder = rows.get(first).encoder();
                String other = rows.get(second).encoder();
                Method method = method(first) == Method.SCORES ? method(second) : method(first);
                boolean given = method(first) == Method.SCORES || method(second) == Method.SCORES;
                boolean meet =
                        given ? mainRow(first) == first && mainRow(second) == second : method(first) == method(second);
                if (encoder != null && other != null && meet) {
                    Evaluation.Means lead = averages.difference(hits.get(first), hits.get(second));
                    differences.add(new Difference(part, encoder, other, method, rivals.inputs, rivals.among, lead));
                }
            }
        }
    }

    /** Where A, B and C are allowed, most methods answer with one of them, so those rows are not compared. */
    private void addShortcuts(CandidateSet rivals, Averages averages, List<Measured> hits) {
        for (int row = 0; row < rows.size(); row++) {
            String encoder = rows.get(row).encoder();
            if (encoder != null && method(row).isBaseline() && rivals != CandidateSet.ALLOWED) {
                int full = mainRow(row);
                Evaluation.Estimate lead =
                        averages.difference(hits.get(full), hits.get(row)).micro();
                if (Objects.requireNonNullElse(lead.low(), lead.value()) <= 0) {
                    shortcuts.add(new Shortcut(encoder, method(full), method(row), rivals.inputs, rivals.among, lead));
                }
            }
        }
    }

    /** The first row of the same encoder. */
    private int mainRow(int row) {
        int first = row;
        while (first > 0
                && Objects.equals(rows.get(first - 1).encoder(), rows.get(row).encoder())) {
            first--;
        }
        return first;
    }

    private Method method(int row) {
        return rows.get(row).ranks().method();
    }

    /** Most sets of rivals are met by the same questions, whose units then need finding only once. */
    private Averages averages(int[] asked) {
        if (latest == null || !latest.isOver(asked)) {
            latest = new Averages(asked, this::unit, words);
        }
        return latest;
    }

    /** The hits of each row. */
    private List<Measured> hits(Averages averages, CandidateSet rivals) {
        return rows.stream()
                .map(row -> averages.measure(i -> row.ranks().hit(rivals, i)))
                .toList();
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
