package org.analogyindex.cli.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a study.
 *
 * @param masks an empty one stands for the unmasked run
 * @param build what all runs share; its scheme and mask are ignored
 * @param release whether to write the clusters too
 * @param version the name and version of this program
 */
public record StudyOptions(
        List<Scheme> schemes,
        List<Optional<MaskRule>> masks,
        @Nullable CorpusSample sample,
        ReadOptions read,
        BuildOptions build,
        boolean release,
        String version) {
    /** What users write, and the output shows, for the unmasked run. */
    public static final String NO_MASK = "none";

    static String name(Optional<MaskRule> mask) {
        return mask.map(MaskRule::toString).orElse(NO_MASK);
    }

    /** Each setting that the results depend on, as a name and a value. */
    List<List<String>> settings() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Program", version));
        rows.add(List.of(
                "Schemes",
                String.join(", ", schemes.stream().map(Scheme::toString).toList())));
        rows.add(List.of(
                "Masks",
                String.join(", ", masks.stream().map(StudyOptions::name).toList())));
        if (schemes.stream().anyMatch(Scheme::isSubword)) {
            rows.add(List.of("Sub-word vocabulary", build.vocabulary() + ", trained on each corpus"));
        }
        rows.add(List.of("Case", build.keepCase() ? "kept" : "lowered"));
        rows.add(List.of(
                "Sample",
                sample == null ? "none: whole corpora" : sample.size() + " sentences, seed " + sample.seed()));
        rows.add(List.of("Encoding", read.encoding().name()));
        if (read.column() != null) {
            rows.add(List.of("Column", read.column()));
        }
        if (read.lang() != null) {
            rows.add(List.of("Language", read.lang()));
        }
        return rows;
    }
}
