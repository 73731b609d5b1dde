package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.research.internal.ClusteredAnalogies;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.store.internal.files.OutputFiles;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.vectors.TextIds;

/** Writes an index's analogies as a benchmark for sentence encoders. */
public final class DatasetWriter {
    private final IndexStore store;
    private final DatasetOptions options;
    private final DatasetFiles files;
    private final QueryContext context;
    private final Split[] splitOf;
    private final QuestionMaker maker;
    private final SplittableRandom random;
    private final List<SplitSample> samples =
            Arrays.stream(Split.values()).map(SplitSample::new).toList();

    /** The ids of the questions with several answers, which each of those answers' analogies would ask again. */
    private final Set<String> shared = new HashSet<>();

    private int cluster;
    private long dropped;

    private DatasetWriter(IndexStore store, DatasetOptions options, DatasetFiles files, Progress progress) {
        this.store = store;
        this.options = options;
        this.files = files;
        context = new QueryContext(store);
        splitOf = SplitAssigner.of(store, options, progress);
        maker = new QuestionMaker(context, splitOf, options.seed());
        random = new SplittableRandom(options.seed());
    }

    /**
     * Writes the dataset of an index into a folder, whole or not at all. It reads every analogy twice.
     *
     * @throws BadInputException before any work, if the index has no analogy or a file may not be replaced
     */
    public static DatasetSummary write(AnalogyIndex index, DatasetOptions options, Path folder, Progress progress) {
        IndexStore store = StoredIndex.of(index).store();
        if (index.statistics().analogies().count() == 0) {
            throw new BadInputException(
                    "this index has no analogy to make a dataset of", Hint.of("index more sentences"));
        }
        OutputFiles output = new OutputFiles(options.force()).withIndex(store);
        output.checkFolder(folder, DatasetFiles.names());
        List<DatasetSummary> summary = new ArrayList<>(1);
        output.writeFolder(folder, draft -> {
            try (DatasetFiles files = new DatasetFiles(draft)) {
                files.start();
                summary.add(new DatasetWriter(store, options, files, progress).run(progress));
            }
            DatasetCard.write(draft, store.manifest(), options, summary.get(0));
        });
        return summary.get(0);
    }

    private DatasetSummary run(Progress progress) {
        long analogies = store.manifest().statistics().analogies().count();
        progress.stage("Writing questions", analogies);
        ClusteredAnalogies.forEach(store, progress, new ClusteredAnalogies.Visitor() {
            @Override
            public void cluster(int number, IntList pairs) {
                samples.forEach(SplitSample::writeCluster);
                cluster = number;
            }

            @Override
            public void analogy(int a, int b, int c, int d) {
                Split split = splitOf[a];
                if (splitOf[b] == split && splitOf[c] == split && splitOf[d] == split) {
                    for (SplitSample sample : samples) {
                        if (sample.split == split) {
                            sample.offer(new IndexedQuestion(a, b, c, d));
                        }
                    }
                } else {
                    dropped++;
                }
            }
        });
        samples.forEach(SplitSample::writeCluster);
        progress.stage("Writing sentences", store.size());
        for (int id = 0; id < store.size(); id++, progress.advance(1)) {
            String text = maker.text(id);
            String sourceId = context.texts().originals(id).get(0).source().id();
            files.sentence(new DatasetRows.Sentence(text, TextIds.written(text), splitOf[id], "corpus", sourceId));
        }
        List<DatasetRows.Sentence> reorderings = maker.made();
        reorderings.forEach(files::sentence);
        return new DatasetSummary(
                analogies,
                dropped,
                store.size() + reorderings.size(),
                reorderings.size(),
                samples.stream().map(SplitSample::part).toList());
    }

    /** One split's counts, and its uniform sample of the current cluster. */
    private final class SplitSample {
        private final Split split;
        private final List<IndexedQuestion> sample = new ArrayList<>();
        private long offered;
        private long analogies;
        private long kept;
        private int clusters;
        private long questions;
        private long choices;

        SplitSample(Split split) {
            this.split = split;
        }

        void offer(IndexedQuestion analogy) {
            long place = random.nextLong(++offered);
            if (sample.size() < options.perCluster()) {
                sample.add(analogy);
            } else if (place < sample.size()) {
                sample.set((int) place, analogy);
            }
        }

        void writeCluster() {
            if (!sample.isEmpty()) {
                files.cluster(split, cluster);
                sample.forEach(analogy -> analogy.fourWays().forEach(this::write));
                analogies += offered;
                kept += sample.size();
                clusters++;
                offered = 0;
                sample.clear();
            }
        }

        private void write(IndexedQuestion asked) {
            DatasetRows.Question question = maker.question(asked, cluster);
            if (question.answers().size() == 1 || shared.add(question.id())) {
                files.question(split, question);
                questions++;
                DatasetRows.Choice choice = maker.choice(asked, question);
                if (choice != null) {
                    files.choice(split, choice);
                    choices++;
                }
            }
        }

        DatasetSummary.Part part() {
            long sentences = Arrays.stream(splitOf).filter(split::equals).count();
            return new DatasetSummary.Part(split, (int) sentences, analogies, kept, clusters, questions, choices);
        }
    }
}
