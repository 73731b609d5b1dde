package org.analogyindex.research.study;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.research.internal.report.TextTable;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a study. By default: whole corpora, four schemes, and the masks none, least:0.2 and most:0.2.
 *
 * @param masks each is "none", or a rule that {@link MaskRule#parse} reads
 * @param sample how many distinct sentences to draw from each corpus; null for all
 * @param seed the seed of the samples
 * @param build what all runs share; its scheme and mask are ignored
 * @param release whether to write the clusters and a data card too
 * @param force whether to replace files that are not an unedited study; an input is never replaced
 */
@RecordBuilder
public record StudyOptions(
        List<Scheme> schemes,
        List<String> masks,
        @Nullable Integer sample,
        long seed,
        ReadOptions read,
        BuildOptions build,
        boolean release,
        boolean force)
        implements StudyOptionsBuilder.With {
    static final String NO_MASK = "none";

    public static final StudyOptions DEFAULT = new StudyOptions(
            List.of(Scheme.CHAR, Scheme.UNIGRAM, Scheme.BPE, Scheme.WORD),
            List.of(NO_MASK, "least", "most"),
            null,
            1,
            ReadOptions.DEFAULT,
            BuildOptions.DEFAULT,
            false,
            false);

    public StudyOptions {
        schemes = schemes.stream().distinct().toList();
        masks = masks.stream()
                .map(mask -> Objects.toString(rule(mask), NO_MASK))
                .distinct()
                .toList();
        if (schemes.isEmpty() || masks.isEmpty()) {
            String option = schemes.isEmpty() ? "scheme" : "mask";
            throw new BadInputException(
                    option, "the study has no runs", Hint.of("%s needs at least one value", Hint.option(option)));
        }
        if (sample != null) {
            Limits.requireRange("sample", sample, 1, Integer.MAX_VALUE);
        }
    }

    static @Nullable MaskRule rule(String mask) {
        return mask.equalsIgnoreCase(NO_MASK) ? null : MaskRule.parse(mask);
    }

    /** Each setting that the results depend on, as a name and a value. */
    TextTable table() {
        List<List<String>> rows = new ArrayList<>();
        String version = StudyOptions.class.getPackage().getImplementationVersion();
        rows.add(List.of("Program", "analogy " + Objects.requireNonNullElse(version, "(unpackaged)")));
        rows.add(List.of(
                "Schemes",
                String.join(", ", schemes.stream().map(Scheme::toString).toList())));
        rows.add(List.of("Masks", String.join(", ", masks)));
        if (schemes.stream().anyMatch(Scheme::isSubword)) {
            rows.add(List.of("Sub-word vocabulary", build.vocabulary() + ", trained on each corpus"));
        }
        rows.add(List.of("Case", build.keepCase() ? "kept" : "lowered"));
        rows.add(List.of("Sample", sample == null ? "none: whole corpora" : sample + " sentences, seed " + seed));
        rows.add(List.of("Encoding", read.encoding().name()));
        if (read.column() != null) {
            rows.add(List.of("Column", read.column()));
        }
        if (read.lang() != null) {
            rows.add(List.of("Language", read.lang()));
        }
        if (read.split() != null) {
            rows.add(List.of("Split into", read.split().name().toLowerCase(Locale.ROOT)));
        }
        return new TextTable(List.of("Setting", "Value"), 2, rows);
    }
}
