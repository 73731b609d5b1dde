package org.analogyindex.spark;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.analogyindex.core.internal.Parallel;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.apache.spark.serializer.JavaSerializer;

/** A build's use of a cluster. Spark starts while the driver reads, and stops while it writes. For the driver's thread. */
final class SparkLease implements AutoCloseable {
    private final Configuration hadoop;
    private final Supplier<JavaSparkContext> context;
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final CompletableFuture<Void> stopped;

    /** Begins to start Spark, with the user's settings and then those that the build needs. */
    SparkLease(SparkConf settings) {
        settings.setIfMissing("spark.log.level", "WARN")
                // A task's pieces are few and large, and nearly random. So they are written once, as they are.
                .setIfMissing("spark.shuffle.compress", "false")
                .setIfMissing("spark.shuffle.sort.bypassMergeThreshold", "0")
                // The driver fetches only as many slices as suit its heap.
                .setIfMissing("spark.driver.maxResultSize", "0")
                // All bulk data is in primitive arrays, and Spark's Kryo cannot make the records that hold them.
                .set("spark.serializer", JavaSerializer.class.getName());
        hadoop = SparkHadoopUtil.get().newConfiguration(settings);
        context = Parallel.aside(2, () -> new JavaSparkContext(settings));
        stopped = released.thenRunAsync(() -> context.get().stop());
    }

    /** Hadoop's settings, which are known before Spark has started. */
    Configuration hadoop() {
        return hadoop;
    }

    /** Waits until Spark has started, and throws its fault if it could not. */
    JavaSparkContext spark() {
        return context.get();
    }

    /** Begins to give the cluster back. */
    void release() {
        released.complete(true);
    }

    @Override
    public void close() {
        release();
        stopped.join();
    }
}
