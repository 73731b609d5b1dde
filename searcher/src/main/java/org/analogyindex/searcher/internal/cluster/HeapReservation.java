package org.analogyindex.searcher.internal.cluster;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One listing's part of a budget that all listings of the process share: half of the heap. So many at once cannot fill
 * the heap any more than one can. One that is never released is given back when it is garbage. Not thread-safe.
 */
public final class HeapReservation {
    /** The bytes that all listings together may reserve. */
    public static final long BUDGET = Runtime.getRuntime().maxMemory() / 2;

    /** The budget is taken in steps of this size. The first is free, so large listings never shut out small ones. */
    private static final long STEP = 1 << 20;

    private static final AtomicLong LEFT = new AtomicLong(BUDGET);
    private static final Cleaner CLEANER = Cleaner.create();

    private final AtomicLong taken = new AtomicLong();
    private long used;

    public HeapReservation() {
        AtomicLong owed = taken; // The action must not refer to this object.
        CLEANER.register(this, () -> LEFT.addAndGet(owed.getAndSet(0)));
    }

    /** Reserves so many more bytes, or returns false if the budget lacks them. */
    public boolean tryAdd(long bytes) {
        long lacking = used + bytes - STEP - taken.get();
        if (lacking > 0) {
            long wanted = Math.max(STEP, lacking);
            if (LEFT.getAndUpdate(left -> left < wanted ? left : left - wanted) < wanted) {
                return false;
            }
            taken.addAndGet(wanted);
        }
        used += bytes;
        return true;
    }

    /** Gives back all that was reserved. More may be reserved afterwards. */
    public void release() {
        used = 0;
        if (taken.get() > 0) {
            LEFT.addAndGet(taken.getAndSet(0));
        }
    }
}
