package org.analogyindex.research.study;

import java.util.List;
import java.util.Objects;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.research.internal.report.TextTable;

/**
 * What a study found for one corpus, under one scheme and one mask.
 *
 * @param corpus its name, which differs from that of every other corpus of the study
 * @param source its file, and its column if the study chose one
 * @param clusters the number of clusters, on all ratios
 */
public record StudyRun(String corpus, String source, Statistics statistics, long clusters) {

    public Scheme scheme() {
        return statistics.settings().scheme();
    }

    /** Such as "least:0.2", or "none". */
    public String mask() {
        return Objects.requireNonNullElse(statistics.settings().mask(), StudyOptions.NO_MASK);
    }

    /** The count of analogies, their density and the proportion of sentences in one. */
    public Statistics.Analogies analogies() {
        return statistics.analogies();
    }

    static TextTable table(List<StudyRun> runs) {
        List<String> header =
                List.of("Corpus", "Scheme", "Mask", "Sentences", "Clusters", "Analogies", "Density", "Proportion");
        return TextTable.of(header, 3, runs, StudyRun::cells);
    }

    private List<String> cells() {
        return List.of(
                corpus,
                scheme().toString(),
                mask(),
                NumberText.count(analogies().sentences()),
                NumberText.count(clusters),
                NumberText.count(analogies().count()),
                NumberText.density(analogies().density()),
                NumberText.percent(100 * analogies().proportion()));
    }
}
