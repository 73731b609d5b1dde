package org.analogyindex.indexer.internal.build;

import org.analogyindex.core.internal.search.SearchEstimate;

/**
 * Estimates how long a whole build takes, once it is planned. What is done counts as it was measured. The rest is
 * modelled, and scaled by how this machine, as busy as it is, kept to the model of the planning.
 *
 * @param soFar the seconds since the build began to read
 * @param planning how many of those went into planning
 */
record BuildTime(double soFar, double planning) {
    /** For the model alone. */
    static final BuildTime UNMEASURED = new BuildTime(0, Double.NaN);

    // Seconds, measured on Tatoeba under `space` and `char`.
    private static final double PLANNING = 0.2;
    private static final double PLANNING_PER_SENTENCE = 2e-6;
    private static final double PLANNING_PER_TOKEN = 5e-8;
    private static final double WRITING = 0.4;
    private static final double WRITING_PER_SENTENCE = 2.5e-6;
    private static final double WRITING_PER_TOKEN = 8e-8;
    private static final double SORTING_PER_SHORT_SIDE = 3e-7;
    private static final double WRITING_PER_SHORT_SIDE = 4e-8;

    /** The collector and the compiler take their share of the cores. */
    private static final double OVERHEAD = 1.4;

    /** A warm JVM plans a small corpus in no time, but searches no faster for that. */
    private static final double FASTEST_PACE = 0.8;

    /** The same, given two readings of {@link System#nanoTime}. */
    static BuildTime since(long started, long planningStarted) {
        long now = System.nanoTime();
        return new BuildTime((now - started) / 1e9, (now - planningStarted) / 1e9);
    }

    /**
     * The seconds from the start of the build to its end.
     *
     * @param afterwards the modelled seconds that the caller will then spend on one thread
     */
    double whole(SearchEstimate search, int sentences, double tokens, int threads, double afterwards) {
        double modelled = PLANNING + PLANNING_PER_SENTENCE * sentences + PLANNING_PER_TOKEN * tokens;
        double pace = Double.isNaN(planning) ? 1 : Math.max(FASTEST_PACE, planning / modelled);
        // One thread writes the sentences, beside the search.
        double writing = WRITING + WRITING_PER_SENTENCE * sentences + WRITING_PER_TOKEN * tokens;
        double shared = OVERHEAD * (search.coreSeconds() + SORTING_PER_SHORT_SIDE * search.shortSides());
        double rest = Math.max(writing, (writing + shared) / threads) + WRITING_PER_SHORT_SIDE * search.shortSides();
        return soFar + pace * (rest + afterwards);
    }
}
