package org.analogyindex.spark;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * The time of a dense build on a cluster: a fixed cost, the driver's work for each sentence, and the executors' work for
 * each pair of sentences. Each slope is a least-squares line through the stages that it describes.
 */
record CostModel(double fixedSeconds, double driverSecondsPerSentence, double coreSecondsPerPair) {
    /** One measured build: the whole process, and its search. */
    record Run(int sentences, double seconds, double searchSeconds) {}

    static CostModel fit(List<Run> runs, int cores) {
        SimpleRegression search = new SimpleRegression();
        SimpleRegression rest = new SimpleRegression();
        for (Run run : runs) {
            search.addData(pairs(run.sentences) / cores, run.searchSeconds);
            rest.addData(run.sentences, run.seconds - run.searchSeconds);
        }
        return new CostModel(search.getIntercept() + rest.getIntercept(), rest.getSlope(), search.getSlope());
    }

    double coreSeconds(int sentences) {
        return coreSecondsPerPair * pairs(sentences);
    }

    double driverSeconds(int sentences) {
        return fixedSeconds + driverSecondsPerSentence * sentences;
    }

    double seconds(int sentences, int cores) {
        return driverSeconds(sentences) + coreSeconds(sentences) / cores;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "time = %.1f s + %.1f us * n + %.2f ns * (n * n / 2) / cores",
                fixedSeconds,
                driverSecondsPerSentence * 1e6,
                coreSecondsPerPair * 1e9);
    }

    private static double pairs(int sentences) {
        return (double) sentences * sentences / 2;
    }
}
