package org.analogyindex.searcher.internal.pairs;

import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.NumberText;

/** Counts the pairs of one search against the heap budget, until it is closed. Thread-safe. */
final class PairBudget implements AutoCloseable {
    /** What a pair can cost while it is gathered and sorted, with an edit of its own. */
    private static final int BYTES_OF_A_PAIR = 96;

    private static final int MOST_PAIRS = 1 << 28;

    private final Heap.Reservation memory = new Heap.Reservation();
    private int pairs;

    /** Refuses a search that a sample shows to have no hope, before its time is spent. */
    static void refuseIfFarTooMany(long expected) {
        long most = Math.min(MOST_PAIRS, Heap.BUDGET / BYTES_OF_A_PAIR);
        if (expected > 2 * most) {
            throw tooMany(most);
        }
    }

    /** Counts so many more pairs, and refuses a number that could not be sorted. */
    synchronized void add(int more) {
        if ((long) pairs + more > MOST_PAIRS || !memory.tryAdd((long) BYTES_OF_A_PAIR * more)) {
            throw tooMany(pairs);
        }
        pairs += more;
    }

    private static OutOfResourcesException tooMany(long least) {
        return new OutOfResourcesException(
                "more than " + NumberText.count(least) + " pairs match, which is too many to sort in this heap",
                Hint.of(
                        "narrow the query, as with %s 2, or allow more with %s",
                        Hint.option("max_tokens"), Heap.twiceAsLarge()));
    }

    synchronized int pairs() {
        return pairs;
    }

    @Override
    public synchronized void close() {
        memory.close();
    }
}
