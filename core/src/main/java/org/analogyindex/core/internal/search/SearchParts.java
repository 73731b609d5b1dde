package org.analogyindex.core.internal.search;

import java.util.function.IntConsumer;

/** One search, cut into independent parts of about equal cost. Immutable. */
interface SearchParts {
    int count();

    /** The expected time of all parts on one core, leaving out the checks of analogies that turn up. */
    double nanoseconds();

    /** A worker for one thread, which runs any part by its number and hands its ratio classes to the counter. */
    IntConsumer worker(AnalogyCounter counter);
}
