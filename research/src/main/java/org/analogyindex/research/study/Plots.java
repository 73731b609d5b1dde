package org.analogyindex.research.study;

import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.research.internal.report.Chart;

/** The four plots of the paper's Figure 2: one line a corpus, over the schemes in the order of their token lengths. */
final class Plots {
    private final List<StudyCorpus> corpora;
    private final List<StudyRun> results;
    private final Map<Scheme, Double> tokenLengths;
    private final List<Scheme> schemes;

    Plots(List<StudyCorpus> corpora, List<StudyRun> results) {
        this.corpora = corpora;
        this.results = results;
        tokenLengths = results.stream()
                .collect(Collectors.groupingBy(
                        StudyRun::scheme,
                        Collectors.averagingDouble(
                                run -> run.statistics().tokens().tokenLength().mean())));
        schemes = tokenLengths.keySet().stream()
                .sorted(Comparator.comparingDouble(this::tokenLength).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** The mean over the corpora. */
    private double tokenLength(Scheme scheme) {
        return tokenLengths.getOrDefault(scheme, 0.0);
    }

    DomContent under(String mask) {
        List<StudyRun> made =
                results.stream().filter(run -> run.mask().equals(mask)).toList();
        List<StudyRun> runs = made.stream()
                .filter(run -> made.stream()
                                .filter(other -> other.corpus().equals(run.corpus()))
                                .count()
                        == schemes.size())
                .toList();
        if (runs.isEmpty()) {
            return TagCreator.p("No corpus has all its runs under this mask.");
        }
        return Chart.panel(List.of(
                counts("Clusters", runs, StudyRun::clusters),
                counts("Analogies", runs, run -> run.analogies().count()),
                chart(
                        "Density (log scale)",
                        Chart.Axis.LOG,
                        runs,
                        run -> run.analogies().density()),
                chart(
                        "Proportion of sentences in an analogy",
                        Chart.Axis.PERCENT,
                        runs,
                        run -> run.analogies().proportion())));
    }

    /** Counts that lie far apart take a log axis, on which the small ones can still be read. */
    private Chart counts(String title, List<StudyRun> runs, ToDoubleFunction<StudyRun> measure) {
        double[] sorted = runs.stream().mapToDouble(measure).sorted().toArray();
        return sorted[0] > 0 && sorted[sorted.length - 1] > 30 * sorted[0]
                ? chart(title + " (log scale)", Chart.Axis.LOG, runs, measure)
                : chart(title, Chart.Axis.LINEAR, runs, measure);
    }

    private Chart chart(String title, Chart.Axis axis, List<StudyRun> runs, ToDoubleFunction<StudyRun> measure) {
        List<String> categories = schemes.stream()
                .map(scheme -> scheme + "\n" + NumberText.decimal(tokenLength(scheme), 2))
                .toList();
        List<Chart.Series> lines = corpora.stream()
                .filter(corpus -> runs.stream().anyMatch(run -> run.corpus().equals(corpus.name())))
                .map(corpus -> new Chart.Series(corpus.name(), values(corpus, runs, measure), corpus.family()))
                .toList();
        return new Chart(title, axis, categories, lines);
    }

    private List<Double> values(StudyCorpus corpus, List<StudyRun> runs, ToDoubleFunction<StudyRun> measure) {
        return runs.stream()
                .filter(run -> run.corpus().equals(corpus.name()))
                .sorted(Comparator.comparingInt(run -> schemes.indexOf(run.scheme())))
                .map(measure::applyAsDouble)
                .toList();
    }
}
