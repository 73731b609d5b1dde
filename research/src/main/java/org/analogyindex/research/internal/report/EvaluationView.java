package org.analogyindex.research.internal.report;

import static org.analogyindex.research.internal.report.EvaluationTables.NO_FIGURE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.Difference;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Part;
import org.analogyindex.research.evaluation.Evaluation.PartScore;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.searcher.embedding.Method;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation in words and tables, for the terminal, the report and LaTeX alike.
 *
 * @param source where the questions came from
 * @param wording how the reader knows the name of an option
 */
public record EvaluationView(Evaluation result, String source, Function<Hint.Name, String> wording) {
    /** A table under its heading. */
    public record Section(String heading, TextTable table) {}

    public String asked() {
        Evaluation.Coverage coverage = result.coverage();
        if (isTriplets()) {
            return "Asked " + NumberText.count(coverage.asked(), "triplet") + " from " + source + ".";
        }
        return "Asked " + NumberText.count(coverage.asked(), "question") + " in "
                + NumberText.count(coverage.clusters(), unit())
                + (isChoices()
                        ? ", as multiple choice,"
                        : " among " + NumberText.count(coverage.candidates(), "candidate") + ",")
                + " from " + source + ".";
    }

    /** All that makes the scores less than the whole story, one line each. */
    public List<String> caveats() {
        Evaluation.Coverage coverage = result.coverage();
        List<String> lines = new ArrayList<>();
        if (coverage.chosen() < coverage.available()) {
            lines.add("This is a uniform sample: " + NumberText.count(coverage.chosen()) + " of "
                    + NumberText.count(coverage.available()) + " questions, with seed " + result.seed()
                    + ". " + Hint.of("%s sets its size.", Hint.option("sample")).text(wording));
        }
        if (coverage.asked() < coverage.chosen()) {
            lines.add("Not asked, for want of a vector: " + NumberText.count(coverage.chosen() - coverage.asked())
                    + " of "
                    + NumberText.count(coverage.chosen(), "question") + ". They need "
                    + coverage.missing().stream().map(text -> "'" + text + "'").collect(Collectors.joining(", "))
                    + (coverage.missing().size() > 1 ? ", among any others." : "."));
        }
        if (result.encoders().size() > 1
                && (coverage.asked() < coverage.chosen()
                        || result.encoders().stream().anyMatch(set -> set.covered() < set.sentences()))) {
            lines.add("Only sentences that every encoder covers took part, so that the scores compare.");
        }
        if (coverage.excludedAnswers() > 0) {
            lines.add("In " + NumberText.count(coverage.excludedAnswers(), "question")
                    + " the answer is A, B or C. That is a miss when they are excluded, as in published work.");
        }
        if (result.mask() != null) {
            lines.add("Matched under the mask " + result.mask() + ", whose tokens count as equal.");
        }
        lines.addAll(new EvaluationNotes(this).shortcuts());
        return lines;
    }

    /** A table of scores for each set of rivals, and then one of the differences between encoders. */
    public List<Section> scoreSections() {
        List<Section> sections =
                new ArrayList<>(candidateSets().stream().map(this::scoreSection).toList());
        List<List<String>> differences = candidateSets().stream()
                .flatMap(rivals -> differences(Part.WHOLE, rivals).stream()
                        .map(one -> List.of(
                                one.encoder() + " − " + one.other(),
                                title(rivals),
                                signed(one.accuracy().micro()),
                                signed(one.accuracy().macro()))))
                .toList();
        if (!differences.isEmpty()) {
            sections.add(new Section(
                    "Paired differences in points (" + firstMethod() + ")",
                    new TextTable(List.of("Encoders", "Rivals", "Accuracy", "Macro"), 2, differences)));
        }
        return sections;
    }

    /** The breakdowns that are worth showing. Named groups say more than the edits of their pairs do. */
    public List<Breakdown> breakdowns() {
        return Stream.of(Breakdown.values())
                .filter(by -> !parts(by).isEmpty()
                        && (by != Breakdown.EDIT || result.groups().isEmpty()))
                .toList();
    }

    /** For each part: each encoder under the first method, the difference if there are two, and the baselines. */
    public Section breakdownSection(Breakdown by) {
        if (by == Breakdown.CONTRAST) {
            return contrastSection();
        }
        List<CandidateSet> sets = breakdownSets();
        List<String> header = new ArrayList<>(List.of(by.heading(), "Questions"));
        List<List<String>> rows = new ArrayList<>();
        parts(by).forEach((part, scores) -> {
            List<String> row = new ArrayList<>(
                    List.of(part.name(), NumberText.count(scores.get(0).questions())));
            scores.stream()
                    .collect(Collectors.groupingBy(EvaluationView::entrant, LinkedHashMap::new, Collectors.toList()))
                    .forEach((entrant, own) -> {
                        header.addAll(rows.isEmpty() ? List.of(entrant) : List.of());
                        row.add(sets.stream()
                                .flatMap(rivals -> own.stream().filter(s -> is(rivals, s.inputs(), s.among())))
                                .map(score -> percent(score.accuracy().value()))
                                .collect(Collectors.joining(" / ")));
                    });
            if (result.encoders().size() == 2) {
                row.add(
                        4,
                        signed(differences(part, sets.get(0)).get(0).accuracy().micro()));
            }
            rows.add(row);
        });
        if (result.encoders().size() == 2) {
            header.add(4, isChoices() ? "Difference" : "Difference, excluded");
        }
        String rivals = isChoices() ? "among the " + sets.get(0).among : "A, B and C excluded / allowed";
        String heading = "Accuracy % by " + by + (by == Breakdown.EDIT ? ", weakest first (" : " (") + firstMethod()
                + "; " + rivals + ")";
        return new Section(heading, new TextTable(header, 1, rows));
    }

    /** Every method has a row here, since the point is to see which of them fall to chance on which contrast. */
    private Section contrastSection() {
        List<String> header = new ArrayList<>(List.of("Encoder", "Method"));
        Map<List<String>, List<String>> rows = new LinkedHashMap<>();
        for (PartScore score : result.contrasts()) {
            if (is(breakdownSets().get(0), score.inputs(), score.among())) {
                List<String> name = List.of(
                        Objects.toString(score.encoder(), "(none)"),
                        score.method().toString());
                List<String> row = rows.computeIfAbsent(name, unused -> new ArrayList<>(name));
                row.add(withInterval(score.accuracy()));
                if (row.size() > header.size()) {
                    header.add(score.part().name() + " (" + NumberText.count(score.questions()) + ")");
                }
            }
        }
        return new Section(
                "Accuracy % by contrast: the one term in which a group's questions differ",
                new TextTable(header, 2, List.copyOf(rows.values())));
    }

    /** The sets of rivals that the answers had to beat, the main one first. */
    List<CandidateSet> candidateSets() {
        return Stream.of(
                        CandidateSet.EXCLUDED,
                        CandidateSet.ALLOWED,
                        CandidateSet.CHOICES,
                        CandidateSet.NEIGHBOURS,
                        CandidateSet.REORDERINGS,
                        CandidateSet.TRIPLETS)
                .filter(rivals -> !scores(rivals).isEmpty())
                .toList();
    }

    /** Excluding A, B and C alone misleads: it can make the answer the only candidate that is left near C. */
    List<CandidateSet> breakdownSets() {
        return isChoices() ? candidateSets().subList(0, 1) : candidateSets();
    }

    static String title(CandidateSet rivals) {
        return switch (rivals) {
            case ALLOWED, EXCLUDED -> "A, B and C " + rivals.inputs;
            case TRIPLETS -> "The positive against the negative";
            case CHOICES -> "Against all distractors";
            case NEIGHBOURS, REORDERINGS -> "Against " + rivals.among;
        };
    }

    List<Score> scores(CandidateSet rivals) {
        return result.scores().stream()
                .filter(score -> is(rivals, score.inputs(), score.among()))
                .toList();
    }

    /** The scores that a breakdown shows, by part. random-bow is left out where word-counts says the same. */
    Map<Part, List<PartScore>> parts(Breakdown by) {
        List<CandidateSet> sets = breakdownSets();
        Method first = firstMethod();
        return by.of(result).stream()
                .filter(row -> row.encoder() == null
                        ? row.method() != Method.RANDOM_BAG || !isChoices()
                        : row.method() == first || row.method() == Method.SCORES)
                .filter(row -> sets.stream().anyMatch(rivals -> is(rivals, row.inputs(), row.among())))
                .collect(Collectors.groupingBy(PartScore::part, LinkedHashMap::new, Collectors.toList()));
    }

    /** The encoder's name, or the baseline's. */
    static String entrant(PartScore score) {
        return Objects.toString(score.encoder(), score.method().toString());
    }

    static boolean is(CandidateSet rivals, String inputs, String among) {
        return rivals.inputs.equals(inputs) && rivals.among.equals(among);
    }

    /** The method that the breakdowns and the failures are about. */
    Method firstMethod() {
        Method otherwise = !result.encoders().isEmpty() ? Method.SCORES : isTriplets() ? Method.COSINE : Method.ADD;
        return result.scores().stream()
                .filter(score -> score.encoder() != null && score.method() != Method.SCORES)
                .map(Score::method)
                .findFirst()
                .orElse(otherwise);
    }

    String unit() {
        return result.coverage().grouped() ? "group" : "cluster";
    }

    boolean isTriplets() {
        return result.scores().get(0).among().equals(CandidateSet.TRIPLETS.among);
    }

    boolean isChoices() {
        return !result.scores().get(0).among().equals("corpus");
    }

    private List<Difference> differences(Part part, CandidateSet rivals) {
        return result.differences().stream()
                .filter(one ->
                        one.part().equals(part) && (one.method() == firstMethod() || one.method() == Method.SCORES))
                .filter(one -> is(rivals, one.inputs(), one.among()))
                .toList();
    }

    private Section scoreSection(CandidateSet rivals) {
        Score any = scores(rivals).get(0);
        List<String> header = new ArrayList<>(List.of("Encoder", "Method", "Hits", "Accuracy %", "Macro %", "MRR"));
        String heading = title(rivals);
        if (any.chance() == null) {
            header.add("Top-" + result.top() + " %");
        } else {
            heading += " (" + NumberText.count(any.questions(), "question") + "; by chance " + percent(any.chance())
                    + "%, macro " + percent(any.macroChance()) + "%";
            if (any.wholeGroups() != null) {
                header.add("Whole groups %");
                heading += ", and " + percent(any.wholeGroups().chance()) + "% of groups wholly right";
            }
            heading += ")";
        }
        return new Section(
                heading,
                TextTable.of(header, 2, scores(rivals), score -> scoreRow(score).subList(0, header.size())));
    }

    private static List<String> scoreRow(Score score) {
        return List.of(
                Objects.toString(score.encoder(), "(none)"),
                score.method().toString(),
                NumberText.count(score.hits()),
                withInterval(score.accuracy() == null ? null : score.accuracy().micro()),
                withInterval(score.accuracy() == null ? null : score.accuracy().macro()),
                score.mrr() == null
                        ? NO_FIGURE
                        : NumberText.decimal(shown(score.mrr().micro().value()), 3),
                score.wholeGroups() != null
                        ? withInterval(score.wholeGroups().share())
                        : percent(
                                score.topK() == null
                                        ? null
                                        : score.topK().micro().value()));
    }

    private static String withInterval(@Nullable Estimate estimate) {
        return estimate == null ? NO_FIGURE : withInterval(estimate, EvaluationView::percent);
    }

    private static String signed(Estimate estimate) {
        return withInterval(estimate, share -> {
            String size = percent(Math.abs(share));
            return (size.equals("0.0") ? "" : share < 0 ? "−" : "+") + size;
        });
    }

    private static String withInterval(Estimate estimate, Function<Double, String> text) {
        return text.apply(estimate.value())
                + (estimate.low() == null || estimate.high() == null
                        ? ""
                        : " [" + text.apply(estimate.low()) + ", " + text.apply(estimate.high()) + "]");
    }

    static String percent(@Nullable Double share) {
        return share == null ? NO_FIGURE : NumberText.decimal(100 * shown(share), 1);
    }

    /** Only a perfect score looks like one, however it is rounded. */
    private static double shown(double share) {
        return share < 1 ? Math.min(share, 0.999) : share;
    }
}
