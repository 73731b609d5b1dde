package org.analogyindex.spark;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.indexer.internal.build.Extractor;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * Runs the search of a build on a Spark cluster. The package's description has the stages.
 *
 * @param tasks the number of search tasks, or null to go by the cost
 * @param threads how many of the driver's threads may plan
 */
record SparkExtractor(
        JavaSparkContext spark,
        @Nullable Checkpoint checkpoint,
        @Nullable Integer tasks,
        int threads) implements Extractor {
    private static final int TASKS_PER_SLICE = 16;
    private static final int SENTENCES_PER_SLICE = 1 << 15;
    private static final int SLICES_PER_FETCH = 2;

    @Override
    public Extraction extract(Search local, int[][] sentences, long[] weights, Progress progress) {
        TaskPlan plan = TaskPlan.of(sentences, weights, tasks, threads);
        progress.note(String.format(
                Locale.ROOT,
                "The %s search has %,d tasks, and should take about %,.1f core-hours.",
                plan.method(),
                plan.tasks(),
                plan.coreSeconds() / 3600));
        PackedCorpus table = new PackedCorpus(sentences, weights);
        Checkpoint.Tasks saved =
                checkpoint == null ? null : checkpoint.open(table, plan, CodeVersion.ofThisJar(), progress);
        JavaRDD<TaskResult> slices = stages(spark.broadcast(new SearchJob(table, plan, saved)), plan, sentences.length);
        try (SearchListener listener = new SearchListener(plan.tasks(), progress)) {
            spark.sc().addSparkListener(listener);
            return gather(slices, sentences.length);
        }
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    // A small Integer is its own hash, so each key is the number of its partition.
    private JavaRDD<TaskResult> stages(Broadcast<SearchJob> job, TaskPlan plan, int corpusSize) {
        int slices = Math.max(2, Math.max(plan.tasks() / TASKS_PER_SLICE, corpusSize / SENTENCES_PER_SLICE));
        List<Integer> numbers = IntStream.range(0, plan.tasks()).boxed().toList();
        return spark.parallelize(numbers, plan.tasks())
                .flatMapToPair(
                        task -> ResultSlices.cut(job.value().run(task), slices).iterator())
                .partitionBy(new HashPartitioner(slices))
                .values()
                .mapPartitions(pieces -> List.of(ResultSlices.merge(pieces)).iterator());
    }

    /** Fetches a few slices at a time, since Spark limits the size of a job's result. */
    private static Extraction gather(JavaRDD<TaskResult> slices, int corpusSize) {
        long analogies = 0;
        long[] shares = new long[corpusSize];
        LongArrayList pairs = new LongArrayList();
        for (int first = 0; first < slices.getNumPartitions(); first += SLICES_PER_FETCH) {
            int end = Math.min(slices.getNumPartitions(), first + SLICES_PER_FETCH);
            for (List<TaskResult> fetched :
                    fetch(slices, IntStream.range(first, end).toArray())) {
                TaskResult slice = fetched.get(0);
                analogies += slice.analogies();
                for (int i = 0; i < slice.sentences().length; i++) {
                    shares[slice.sentences()[i]] = slice.shares()[i];
                }
                pairs.addElements(pairs.size(), slice.shortSides());
            }
        }
        return new Extraction(analogies, shares, pairs.toLongArray());
    }

    /** The first fetch runs the search. Later ones only read the shuffle, unless some of it was lost. */
    private static List<TaskResult>[] fetch(JavaRDD<TaskResult> slices, int[] numbers) {
        try {
            return slices.collectPartitions(numbers);
        } catch (Exception e) { // Spark throws its checked exception undeclared, with an executor's fault as the cause.
            BadInputException curable = ExceptionUtils.throwableOfType(e, BadInputException.class);
            if (curable != null) {
                throw curable;
            }
            throw e;
        }
    }
}
