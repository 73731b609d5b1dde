package org.analogyindex.research.dataset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.analogyindex.core.Statistics;
import org.analogyindex.research.dataset.DatasetSummary.Part;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.research.internal.report.DatasetTables;
import org.analogyindex.store.internal.sentences.Manifest;

/** A dataset's README.md. Its front matter tells Hugging Face {@code datasets} the files and their types. */
final class DatasetCard {

    private DatasetCard() {}

    static void write(Path folder, Manifest manifest, DatasetOptions options, DatasetSummary summary)
            throws IOException {
        Statistics.Settings settings = manifest.statistics().settings();
        String mask = settings.mask() == null
                ? ""
                : " The mask `" + settings.mask() + "` made some tokens count as equal, so an analogy may not hold"
                        + " between the texts as they are shown.";
        DataCard.write(
                folder,
                "dataset-card.md",
                config("questions", summary, Part::questions, DatasetRows::questionsFile)
                        + config("choices", summary, Part::choices, DatasetRows::choicesFile),
                manifest.files().stream().map(DatasetCard::fileName).collect(Collectors.joining(", ")),
                settings.scheme(),
                settings.keepCase() ? "kept" : "ignored",
                mask,
                options.seed(),
                options.heldOut(),
                options.perCluster(),
                DataCard.table(DatasetTables.FOR_PEOPLE, summary, 1),
                summary.dropped(),
                summary.analogies(),
                summary.sentences(),
                summary.reorderings());
    }

    /** Empty files are left out, since {@code datasets} refuses them. */
    private static String config(
            String name, DatasetSummary summary, ToLongFunction<Part> rows, Function<Split, String> file) {
        String files = summary.splits().stream()
                .filter(part -> rows.applyAsLong(part) > 0)
                .map(part -> "  - split: " + part.split() + "\n    path: " + file.apply(part.split()) + "\n")
                .collect(Collectors.joining());
        String isDefault = name.equals("questions") ? "  default: true\n" : "";
        return files.isEmpty() ? "" : "- config_name: " + name + "\n" + isDefault + "  data_files:\n" + files;
    }

    /** The name alone, since a card gets published, and as a code span that nothing in the name can end. */
    private static String fileName(String path) {
        return "`" + path.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[`\\p{Cntrl}]", "_") + "`";
    }
}
