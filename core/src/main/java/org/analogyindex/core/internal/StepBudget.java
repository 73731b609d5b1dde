package org.analogyindex.core.internal;

/** The steps that a search may still take. A step is about one turn of an inner loop. Not thread-safe. */
public final class StepBudget {
    private long left;

    public StepBudget(long steps) {
        left = steps;
    }

    /** Takes that many steps, and says whether they were there to take. */
    public boolean spend(long steps) {
        left -= steps;
        return left >= 0;
    }

    public boolean isSpent() {
        return left < 0;
    }
}
