package org.analogyindex.research.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.research.internal.SplitFile;
import org.analogyindex.research.internal.meaning.ParallelCorpus;
import org.analogyindex.research.internal.meaning.RenderedEdits;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.store.internal.files.OutputFiles;

/** Writes an index's analogies, their translations, or its pairs of grammar as a benchmark for sentence encoders. */
public final class DatasetWriter {
    private final IdIndex ids;
    private final DatasetOptions options;
    private final Progress progress;
    private final IdReader context;
    private final List<SplitContent> splits;

    private DatasetWriter(IdIndex ids, DatasetOptions options, Progress progress) {
        this.ids = ids;
        this.options = options;
        this.progress = progress;
        context = ids.newReader();
        splits = SplitContent.all(context, options.perEdit());
    }

    /**
     * Writes the dataset of an index into a folder, whole or not at all. A dataset of form takes time and memory in
     * proportion to its own size. One of meaning also reads the whole corpus into memory, and one of grammar reads
     * every sentence once.
     *
     * @throws BadInputException if a file may not be replaced, if a dataset of meaning is asked of an index with no
     *     translations or one of grammar of an index with no lexicon, or if a split would be empty; it then says about how large a corpus is needed
     */
    public static DatasetSummary write(AnalogyIndex index, DatasetOptions options, Path folder, Progress progress) {
        IdIndex ids = StoredIndex.of(index).ids();
        if (options.meaning() && ids.manifest().translated() == 0) {
            throw new BadInputException(
                    "a dataset of meaning needs translations, and this index has none",
                    Hint.of("build it with %s or %s", Hint.option("translation"), Hint.option("translation_file")));
        }
        OutputFiles output = ids.protectedFrom(new OutputFiles(options.force()));
        output.checkFolder(folder, SplitFile.KIND, DatasetFiles.names());
        List<SplitRows> rows;
        List<DatasetSummary.Part> parts;
        String shortcuts;
        if (options.grammar()) {
            GrammarRows grammar = new GrammarRows(ids, options, progress);
            rows = grammar.rows();
            parts = rows.stream().map(GrammarRows::summary).toList();
            shortcuts = grammar.shortcuts(options);
        } else {
            DatasetWriter writer = new DatasetWriter(ids, options, progress);
            rows = writer.rows(options.meaning() ? writer.chooseByMeaning() : writer.chooseByForm());
            parts = writer.summary(rows);
            shortcuts = "";
        }
        DatasetSummary summary = new DatasetSummary(
                parts.stream().mapToInt(DatasetSummary.Part::sentences).sum(), parts);
        DatasetFiles files = new DatasetFiles(rows);
        progress.stage("Writing files", -1);
        output.writeFolder(folder, SplitFile.KIND, DatasetFiles.names(), draft -> {
            files.write(draft);
            new DatasetCard(ids.manifest(), options, rows, files).write(draft, summary, shortcuts);
        });
        return summary;
    }

    private GroupFinder chooseByForm() {
        int perReordering = RowMaker.TEXTS_PER_REORDERING;
        int roomBesideReorderings = (int) ((long) options.maxSentences() * perReordering / (perReordering + 1));
        int usable = ids.statistics().analogies().sentencesInAnalogy();
        return choose(new FormGroups(context, options), usable, roomBesideReorderings);
    }

    private GroupFinder chooseByMeaning() {
        progress.stage("Reading translations", -1);
        ParallelCorpus corpus = new ParallelCorpus(ids);
        RenderedEdits edits = new RenderedEdits(ids, corpus, progress);
        GroupFinder finder = new MeaningGroups(context, corpus, edits, options);
        // Few texts fit into a group. One group for each C gives an estimate of how many the splits can share.
        long usable = IntStream.of(finder.centres())
                .mapToObj(centre -> finder.find(centre, splits.get(0)))
                .flatMap(List::stream)
                .flatMapToInt(analogy -> finder.textsOf(analogy).intStream())
                .distinct()
                .count();
        return choose(finder, (int) usable, options.maxSentences());
    }

    private GroupFinder choose(GroupFinder finder, int usableTexts, int mostTexts) {
        progress.stage("Choosing questions", Math.min(usableTexts, mostTexts));
        SplitFiller.fill(splits, finder, options, usableTexts, mostTexts, progress);
        EmptySplits.refuse(splits, options, ids.statistics().analogies());
        return finder;
    }

    private List<SplitRows> rows(GroupFinder finder) {
        progress.stage(
                "Making rows",
                splits.stream().mapToLong(split -> split.groups().size()).sum());
        RowMaker maker = new RowMaker(context, finder, options);
        return splits.stream().map(split -> maker.rowsOf(split, progress)).toList();
    }

    private List<DatasetSummary.Part> summary(List<SplitRows> allRows) {
        List<DatasetSummary.Part> parts = new ArrayList<>();
        for (SplitContent content : splits) {
            SplitRows rows = allRows.get(parts.size());
            long choices = rows.choices().count();
            parts.add(new DatasetSummary.Part(
                    content.split(),
                    rows.texts().size(),
                    content.groups().stream().mapToInt(List::size).sum(),
                    content.edits(),
                    rows.groups().size(),
                    options.meaning() ? choices : rows.questions().size(),
                    choices,
                    rows.reorderings().size(),
                    0));
        }
        return List.copyOf(parts);
    }
}
