package org.analogyindex.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchEstimate;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.indexer.internal.build.Extractor;
import org.analogyindex.spark.ResultSlices.Sorted;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * Runs the search of a build on a Spark cluster. The package's description has the stages.
 *
 * @param tasks the number of search tasks, or null to go by the cost
 * @param afterSearch is told when the cluster is no longer needed
 */
record SparkExtractor(
        Supplier<JavaSparkContext> context,
        @Nullable Checkpoint checkpoint,
        @Nullable Integer tasks,
        Runnable afterSearch)
        implements Extractor {
    private static final int FEWEST_SLICES = 4;
    private static final int TASKS_PER_SLICE = 16;
    private static final int PAIRS_PER_SLICE = 1 << 20;
    /** A slice is 10 to 20 MB, or more past 256 million pairs. It is held twice as it arrives, beside the fetch before it. */
    static final int SLICES_PER_FETCH = (int) Math.max(4, Math.min(256, Heap.SIZE >> 28));

    @Override
    public Extraction extract(
            Search search, SearchEstimate estimate, int[][] sentences, long[] weights, Progress progress) {
        JavaSparkContext spark = context.get();
        TaskPlan plan = TaskPlan.of(search, sentences.length, tasks);
        progress.note(String.format(
                Locale.ROOT,
                "The %s search has %,d tasks, and should take about %,.1f core-hours.",
                plan.method(),
                plan.tasks(),
                estimate.coreSeconds() / 3600));
        PackedCorpus table = new PackedCorpus(search.sentences(), search.ids(), weights);
        Checkpoint.Tasks saved =
                checkpoint == null ? null : checkpoint.open(table, plan, CodeVersion.ofThisJar(), progress);
        long wanted = Math.max(plan.tasks() / TASKS_PER_SLICE, (long) (estimate.shortSides() / PAIRS_PER_SLICE));
        int count = (int) Math.max(FEWEST_SLICES, Math.min(SearchResults.SHARDS, wanted));
        JavaRDD<Sorted> slices = stages(
                spark.broadcast(new SearchJob(table, plan, saved)),
                plan.tasks(),
                new ResultSlices(count, sentences.length));
        Path folder = Path.of(SparkFiles.getRootDirectory());
        try (SearchListener listener = new SearchListener(plan.tasks(), progress)) {
            spark.sc().addSparkListener(listener);
            return gather(slices, search.ids(), folder);
        } catch (IOException e) {
            throw IoErrors.cannot("keep the short sides in " + folder + ", under spark.local.dir", e);
        } finally {
            afterSearch.run();
        }
    }

    @Override
    public int grain(int sentences, int threads) {
        return TaskPlan.grain(sentences, tasks);
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    // A small Integer is its own hash, so each key is the number of its partition.
    private JavaRDD<Sorted> stages(Broadcast<SearchJob> job, int taskCount, ResultSlices slices) {
        return context.get()
                .parallelize(IntStream.range(0, taskCount).boxed().toList(), taskCount)
                .flatMapToPair(task -> slices.cut(job.value().run(task)).iterator())
                .partitionBy(new HashPartitioner(slices.count()))
                .values()
                .mapPartitionsWithIndex(
                        (slice, pieces) -> List.of(slices.merge(slice, pieces, job.value()))
                                .iterator(),
                        false);
    }

    /** Writes each fetch to the file while the next is under way. */
    private static Extraction gather(JavaRDD<Sorted> slices, int[] ids, Path folder) throws IOException {
        long analogies = 0;
        long[] shares = new long[ids.length];
        try (PairFile pairs = new PairFile(folder)) {
            List<Sorted> fetched = fetch(slices, 0);
            for (int end = SLICES_PER_FETCH; !fetched.isEmpty(); end += SLICES_PER_FETCH) {
                int first = end;
                Supplier<List<Sorted>> next = Parallel.aside(2, () -> fetch(slices, first));
                for (Sorted slice : fetched) {
                    analogies += slice.analogies();
                    for (int i = 0; i < slice.shares().length; i++) {
                        shares[ids[slice.firstPosition() + i]] = slice.shares()[i];
                    }
                    pairs.add(slice);
                }
                fetched = next.get();
            }
            return new Extraction(analogies, shares, pairs.pairs());
        }
    }

    /**
     * Merges and brings some slices, or none past the last. The first fetch also runs the search, whose shuffled results
     * Spark keeps.
     */
    private static List<Sorted> fetch(JavaRDD<Sorted> slices, int first) {
        int[] numbers = IntStream.range(first, Math.min(slices.getNumPartitions(), first + SLICES_PER_FETCH))
                .toArray();
        try {
            return Arrays.stream(slices.collectPartitions(numbers))
                    .flatMap(List::stream)
                    .toList();
        } catch (Exception e) { // Spark throws its checked exception undeclared, with an executor's fault as the cause.
            BadInputException curable = ExceptionUtils.throwableOfType(e, BadInputException.class);
            if (curable != null) {
                throw curable;
            }
            throw e;
        }
    }
}
