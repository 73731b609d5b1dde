package org.analogyindex.cli.study;

import java.util.List;
import java.util.Objects;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * What one run found.
 *
 * @param clusters on all ratios
 * @param example one of them, unless there is none that the corpus's earlier runs have not shown
 */
record StudyRun(
        StudyCorpus subject,
        Statistics statistics,
        long clusters,
        @Nullable ClusterExample example) {
    static final List<String> HEADER =
            List.of("Corpus", "Scheme", "Mask", "Sentences", "Clusters", "Analogies", "Density", "Proportion");

    Scheme scheme() {
        return statistics.settings().scheme();
    }

    String mask() {
        return Objects.requireNonNullElse(statistics.settings().mask(), StudyOptions.NO_MASK);
    }

    Statistics.Analogies analogies() {
        return statistics.analogies();
    }

    /** The cells under {@link #HEADER}, for people. */
    List<String> cells() {
        return List.of(
                subject.name(),
                scheme().toString(),
                mask(),
                NumberText.count(analogies().sentences()),
                NumberText.count(clusters),
                NumberText.count(analogies().count()),
                NumberText.density(analogies().density()),
                NumberText.percent(100 * analogies().proportion()));
    }
}
