package org.analogyindex.spark;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.apache.spark.serializer.JavaSerializer;

/** A build's use of a cluster. Spark starts while the driver reads, and stops while it writes. For the driver's thread. */
final class SparkLease implements AutoCloseable {
    /** A new thread inherits the class loader that has this jar, which Spark needs. A pool's thread may not. */
    private static final Executor OWN_THREAD = job -> new Thread(job, "analogy-spark-lease").start();

    private final Configuration hadoop;
    private final CompletableFuture<JavaSparkContext> context;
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
        context = CompletableFuture.supplyAsync(() -> new JavaSparkContext(settings), OWN_THREAD);
        stopped = context.thenAcceptBothAsync(released, (spark, unused) -> spark.stop(), OWN_THREAD);
    }

    /** Hadoop's settings, which are known before Spark has started. */
    Configuration hadoop() {
        return hadoop;
    }

    /** Waits until Spark has started, and throws its fault if it could not. */
    JavaSparkContext spark() {
        try {
            return context.join();
        } catch (CompletionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        }
    }

    /** Begins to give the cluster back. */
    void release() {
        released.complete(true);
    }

    @Override
    public void close() {
        release();
        // A Spark that did not start has nothing to stop, and its fault has been thrown already.
        if (context.handle((spark, fault) -> fault == null).join()) {
            stopped.join();
        }
    }
}
