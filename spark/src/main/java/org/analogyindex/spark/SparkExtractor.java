package org.analogyindex.spark;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.build.Extractor;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** Runs the search of a build on a Spark cluster. The package's description has the stages. */
final class SparkExtractor implements Extractor {
    private static final int TASKS_PER_SLICE = 16;

    private final JavaSparkContext spark;
    private final @Nullable Checkpoint checkpoint;
    private final @Nullable Integer tasks;
    private final int threads;

    /**
     * Prepares to search.
     *
     * @param tasks the number of search tasks, or null to go by the cost
     * @param threads how many of the driver's threads may plan
     */
    SparkExtractor(JavaSparkContext spark, @Nullable Checkpoint checkpoint, @Nullable Integer tasks, int threads) {
        this.spark = spark;
        this.checkpoint = checkpoint;
        this.tasks = tasks;
        this.threads = threads;
    }

    @Override
    public Extraction extract(int[][] sentences, long[] weights, Progress progress) {
        progress.stage("Planning", -1);
        TaskPlan plan = TaskPlan.of(sentences, weights, tasks, threads);
        progress.note(String.format(
                Locale.ROOT,
                "The %s search has %,d tasks, and should take about %,.1f core-hours.",
                plan.method(),
                plan.tasks(),
                plan.coreSeconds() / 3600));
        TokenTable table = new TokenTable(sentences, weights);
        Checkpoint.Tasks saved =
                checkpoint == null ? null : checkpoint.open(table, plan, CodeVersion.ofThisJar(), progress);
        JavaRDD<SentenceRange> ranges =
                stages(spark.broadcast(new SearchJob(table, plan, saved)), plan, sentences.length);
        List<SentenceRange> first;
        try (SearchListener listener = new SearchListener(plan.tasks(), progress)) {
            spark.sc().addSparkListener(listener);
            first = fetch(ranges, 0);
        }
        long analogies = first.stream().mapToLong(SentenceRange::analogies).sum();
        return new Extraction(analogies, new Delivery(ranges, sentences.length, first));
    }

    // A small Integer is its own hash, so each key is the number of its partition.
    private JavaRDD<SentenceRange> stages(Broadcast<SearchJob> job, TaskPlan plan, int corpusSize) {
        int slices = Math.max(2, plan.tasks() / TASKS_PER_SLICE);
        List<Integer> numbers = IntStream.range(0, plan.tasks()).boxed().toList();
        JavaPairRDD<Integer, TaskResult> found = spark.parallelize(numbers, plan.tasks())
                .flatMapToPair(task -> RatioSlices.cut(job.value().run(task), job.value(), slices)
                        .iterator());
        return found.partitionBy(new HashPartitioner(slices))
                .values()
                .mapPartitionsToPair(pieces -> RatioSlices.group(pieces, job.value()))
                .partitionBy(new HashPartitioner(SentenceRange.count(corpusSize)))
                .values();
    }

    /** The first fetch runs the search. Later ones only read the shuffle, unless some of it was lost. */
    private static List<SentenceRange> fetch(JavaRDD<SentenceRange> ranges, int range) {
        try {
            return ranges.collectPartitions(new int[] {range})[0];
        } catch (Exception e) { // Spark throws its checked exception undeclared, with an executor's fault as the cause.
            BadInputException curable = ExceptionUtils.throwableOfType(e, BadInputException.class);
            if (curable != null) {
                throw curable;
            }
            throw e;
        }
    }

    /** Hands the shares to the writer, and fetches each range when the one before it is used up. */
    private static final class Delivery implements Iterator<SentenceResult> {
        private final JavaRDD<SentenceRange> ranges;
        private final int corpusSize;
        private Iterator<SentenceResult> current;
        private int nextRange = 1;

        Delivery(JavaRDD<SentenceRange> ranges, int corpusSize, List<SentenceRange> first) {
            this.ranges = ranges;
            this.corpusSize = corpusSize;
            current = SentenceRange.join(0, corpusSize, first).iterator();
        }

        @Override
        public boolean hasNext() {
            return current.hasNext() || nextRange < SentenceRange.count(corpusSize);
        }

        @Override
        public SentenceResult next() {
            if (!current.hasNext() && hasNext()) {
                current = SentenceRange.join(nextRange, corpusSize, fetch(ranges, nextRange))
                        .iterator();
                nextRange++;
            }
            return current.next();
        }
    }
}
