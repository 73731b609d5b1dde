package org.analogyindex.research.dataset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.dataset.SplitRows.ChoiceRow;
import org.analogyindex.research.internal.FormBaselines;
import org.analogyindex.research.internal.SplitFile;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.research.internal.report.DatasetTables;
import org.analogyindex.research.internal.report.TextTable;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.store.internal.sentences.Manifest;

/** A dataset's README.md: where it came from, what it measures, and what counting words scores on it. */
record DatasetCard(Manifest manifest, DatasetOptions options, List<SplitRows> splits, DatasetFiles files) {

    /** @param shortcuts the further baselines of a dataset of grammar */
    void write(Path folder, DatasetSummary summary, String shortcuts) throws IOException {
        DataCard.write(
                folder,
                options.grammar() ? "grammar-card.md" : options.meaning() ? "meaning-card.md" : "dataset-card.md",
                CardConfigs.of(files, options),
                baselines(),
                source(),
                command(),
                DatasetTables.forPeople(summary).markdown(),
                keptForRetrieval(),
                shortcuts);
    }

    /** How many questions of each split the retrieval task has. */
    private String keptForRetrieval() {
        return splits.stream()
                .map(SplitRows::split)
                .filter(split -> files.hasRows(SplitFile.CHOICES.of(split)))
                .map(split -> NumberText.count(files.count(SplitFile.QRELS.of(split))) + " of "
                        + NumberText.count(files.count(SplitFile.CHOICES.of(split))) + " in " + split)
                .collect(
                        Collectors.collectingAndThen(Collectors.joining(", "), kept -> kept.isEmpty() ? "none" : kept));
    }

    /** A table of the baselines on the test split, or on train if there is no other. */
    private String baselines() {
        SplitRows test = splits.get(splits.size() - 1);
        SplitRows scored = test.texts().isEmpty() ? splits.get(0) : test;
        List<List<String>> rows = new ArrayList<>();
        addScores(SplitFile.CHOICES.of(scored.split()), scored.choices().toList(), rows);
        addScores(SplitFile.REORDERINGS.of(scored.split()), scored.reorderings(), rows);
        List<String> header = List.of("Questions", "Chance", "Words", "Words and bigrams", "Character trigrams");
        return new TextTable(header, 1, rows).markdown();
    }

    private static void addScores(String file, List<ChoiceRow> questions, List<List<String>> rows) {
        if (questions.isEmpty()) {
            return;
        }
        double chance =
                questions.stream().mapToDouble(q -> 1.0 / q.choices().size()).sum() / questions.size();
        Map<Method, Double> accuracy = FormBaselines.accuracy(questions.stream()
                .map(q -> FormBaselines.question(q.a(), q.b(), q.c(), q.choices(), q.label()))
                .toList());
        List<String> row = new ArrayList<>(List.of(file, NumberText.decimal(100 * chance, 1)));
        accuracy.values().forEach(share -> row.add(NumberText.decimal(100 * share, 1)));
        rows.add(row);
    }

    private String source() {
        Statistics.Settings settings = manifest.statistics().settings();
        String mask = settings.mask() == null
                ? ""
                : " The mask `" + settings.mask() + "` made some tokens count as equal, so an analogy may not hold"
                        + " between the texts as they are shown.";
        return manifest.files().stream().map(DatasetCard::fileName).collect(Collectors.joining(", "))
                + ", under the `" + settings.scheme() + "` scheme with case "
                + (settings.keepCase() ? "kept." : "ignored.") + mask;
    }

    private String command() {
        return "analogy dataset" + (options.meaning() ? " --meaning" : "") + (options.grammar() ? " --grammar" : "")
                + (options.punctuation() ? " --punctuation" : "") + " --seed " + options.seed() + " --held-out "
                + options.heldOut() + " --per-edit " + options.perEdit() + " --max-sentences "
                + options.maxSentences();
    }

    /** The name alone, since a card gets published, and as a code span that nothing in the name can end. */
    private static String fileName(String path) {
        return "`" + path.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[`\\p{Cntrl}]", "_") + "`";
    }
}
