package org.analogyindex.research.dataset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.research.dataset.DatasetSummary.Part;
import org.analogyindex.store.internal.sentences.Manifest;

/** A dataset's README.md. Its front matter tells Hugging Face {@code datasets} the files and their types. */
final class DatasetCard {
    private static final String MARK = "Built by Analogy Index";

    private DatasetCard() {}

    /** Refuses to replace a README.md that someone else wrote. */
    static void checkReplaceable(Path folder) {
        Path card = folder.resolve(DatasetFiles.CARD);
        try {
            if (Files.exists(card) && !Files.readString(card, ISO_8859_1).contains(MARK)) {
                throw new BadInputException(card + " is not a data card, and is not overwritten: name another folder");
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read " + card, e);
        }
    }

    static String of(Manifest manifest, DatasetOptions options, DatasetSummary summary) {
        Statistics.Settings settings = manifest.statistics().settings();
        String mask = settings.mask() == null
                ? ""
                : " The mask `" + settings.mask() + "` made some tokens count as equal, so an analogy may not hold"
                        + " between the texts as they are shown.";
        return String.format(
                Locale.ROOT,
                template(),
                config("questions", summary, Part::questions, DatasetFiles::questions)
                        + config("choices", summary, Part::choices, DatasetFiles::choices),
                MARK,
                manifest.files().stream().map(DatasetCard::fileName).collect(Collectors.joining(", ")),
                settings.scheme(),
                settings.keepCase() ? "kept" : "ignored",
                mask,
                options.seed(),
                options.heldOut(),
                options.perCluster(),
                summary.splits().stream().map(DatasetCard::row).collect(Collectors.joining("\n")),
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

    private static String row(Part part) {
        return String.format(
                Locale.ROOT,
                "| %s | %,d | %,d | %,d | %,d | %,d | %,d |",
                part.split(),
                part.sentences(),
                part.analogies(),
                part.kept(),
                part.clusters(),
                part.questions(),
                part.choices());
    }

    /** The name alone, since a card gets published, and as a code span that nothing in the name can end. */
    private static String fileName(String path) {
        return "`" + path.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[`\\p{Cntrl}]", "_") + "`";
    }

    private static String template() {
        try (InputStream in = Objects.requireNonNull(DatasetCard.class.getResourceAsStream("card.md"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
