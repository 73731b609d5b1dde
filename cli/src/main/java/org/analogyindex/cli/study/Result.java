package org.analogyindex.cli.study;

import java.util.List;
import java.util.Objects;
import org.analogyindex.core.layout.Statistics;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * What one run found.
 *
 * @param clusters on all ratios
 * @param example one of them, unless there is none that the corpus's earlier runs have not shown
 */
record Result(
        Subject subject,
        Statistics statistics,
        long clusters,
        @Nullable Example example) {
    static final List<String> HEADER =
            List.of("Corpus", "Scheme", "Mask", "Sentences", "Clusters", "Analogies", "Density", "Proportion");

    Scheme scheme() {
        return statistics.settings().scheme();
    }

    String mask() {
        return Objects.requireNonNullElse(statistics.settings().mask(), Plan.NO_MASK);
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
                Figures.count(analogies().sentences()),
                Figures.count(clusters),
                Figures.count(analogies().count()),
                Figures.density(analogies().density()),
                Figures.percent(100 * analogies().proportion()));
    }
}
