package org.analogyindex.indexer.internal.build;

import java.util.Arrays;
import java.util.Locale;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search;

/** Tells the user, once and as soon as it is known, that a search will take hours on this machine. */
final class LongSearchWarning {
    static final double HOUR = 3600;

    private static final int SAMPLE = 1 << 13;
    /** A smaller corpus is planned in about a second, so a sample would save no wait. */
    private static final int WORTH_SAMPLING = 1 << 19;

    private final int threads;
    private final double longSeconds;
    private final Progress progress;
    private boolean given;

    LongSearchWarning(int threads, double longSeconds, Progress progress) {
        this.threads = threads;
        this.longSeconds = longSeconds;
        this.progress = progress;
    }

    /**
     * Judges a large corpus before it is planned, from the plan of a sample. That serves the dense search, whose cost is
     * the square of the size. The sparse search follows no such law, and has to wait for its own plan.
     */
    void foresee(int[][] sentences, long[] weights) {
        if (sentences.length < WORTH_SAMPLING) {
            return;
        }
        double scale = (double) sentences.length / SAMPLE;
        int[][] sample = new int[SAMPLE][];
        Arrays.setAll(sample, i -> sentences[(int) (i * scale)]);
        Search search = Search.plan(sample, weights, null, 1, 1);
        if (search.method() == Search.Method.DENSE) {
            expect(search.coreSeconds() * scale * scale);
        }
    }

    /** Takes an estimate of the search's time on one core. */
    void expect(double coreSeconds) {
        if (!given && coreSeconds / threads >= longSeconds) {
            given = true;
            progress.note(String.format(
                    Locale.ROOT,
                    "this search should take about %.1f hours on %d %s; a Spark cluster can share it"
                            + " (see docs/spark.md)",
                    coreSeconds / threads / HOUR,
                    threads,
                    threads == 1 ? "thread" : "threads"));
        }
    }
}
