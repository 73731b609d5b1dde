package org.analogyindex.spark;

import java.io.Serializable;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.TokenBags;
import org.jspecify.annotations.Nullable;

/**
 * How a search is cut into parts, and the parts dealt out to tasks. It does not depend on the cluster, so a build can
 * resume on another.
 */
record TaskPlan(Search.Method method, int grain, int parts, int tasks) implements Serializable {
    /** Spark's driver tracks each task's output for each slice, which bounds their number. */
    static final int MOST_TASKS = 1 << 15;

    private static final int FEWEST_TASKS = 16;
    private static final double SECONDS_PER_TASK = 10;
    /**
     * The estimate leaves out the checks of analogies, so a large corpus gets many tasks even if it looks cheap. Smaller
     * tasks would find, and send, more of the same pairs.
     */
    private static final int SENTENCES_PER_TASK = 200_000;

    private static final int PARTS_PER_TASK = 8;

    /**
     * About how many parts to cut the search of a corpus into.
     *
     * @param asked the number of tasks, or null to go by the cost
     */
    static int grain(int sentences, @Nullable Integer asked) {
        return PARTS_PER_TASK * (asked == null ? tasksBySize(sentences) : asked);
    }

    /** Deals out a search that was planned with that {@link #grain}. There are never more tasks than parts. */
    static TaskPlan of(Search search, int sentences, @Nullable Integer asked) {
        int byCost = (int) Math.min(MOST_TASKS, search.coreSeconds() / SECONDS_PER_TASK);
        int tasks = Math.min(search.parts(), asked == null ? Math.max(tasksBySize(sentences), byCost) : asked);
        return new TaskPlan(search.method(), grain(sentences, asked), search.parts(), Math.max(1, tasks));
    }

    private static int tasksBySize(int sentences) {
        return Math.min(MOST_TASKS, Math.max(FEWEST_TASKS, sentences / SENTENCES_PER_TASK));
    }

    /** Makes the same search again, on another machine. */
    Search search(TokenBags bags) {
        Search search = Search.plan(bags, method, grain);
        if (search.parts() != parts) {
            throw new IllegalStateException(
                    "the driver planned " + parts + " parts, and this executor " + search.parts());
        }
        return search;
    }

    /** A task's parts. A costly token is cut into neighbouring parts, so dealing them in turn spreads it over tasks. */
    IntStream partsOf(int task) {
        return IntStream.iterate(task, part -> part < parts, part -> part + tasks);
    }
}
