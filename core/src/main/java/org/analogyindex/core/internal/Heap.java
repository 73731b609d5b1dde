package org.analogyindex.core.internal;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicLong;
import org.analogyindex.core.Hint;

/**
 * The one budget for memory that grows with a job: half of the heap, shared by all jobs of the process. So many jobs at
 * once cannot fill the heap any more than one can. The other half is room for the garbage collector, and for all that is
 * too small to count.
 */
public final class Heap {
    /** The most bytes that Java will use. */
    public static final long SIZE = Runtime.getRuntime().maxMemory();

    /** The bytes that all reservations together may hold. */
    public static final long BUDGET = SIZE / 2;

    /** The budget is taken in steps of this size. The first is free, so large jobs never shut out small ones. */
    private static final long STEP = 1 << 20;

    private static final AtomicLong LEFT = new AtomicLong(BUDGET);

    private Heap() {}

    /** The setting that gives Java about twice the heap that it has now. */
    public static Hint.Name twiceAsLarge() {
        return Hint.heap((SIZE >> 29) + 1);
    }

    /** One job's part of the budget. One that is never closed is given back when it is garbage. Not thread-safe. */
    public static final class Reservation implements AutoCloseable {
        private final AtomicLong taken = new AtomicLong();
        private boolean watched;
        private long used;

        /** Reserves so many more bytes, or returns false if the budget lacks them. */
        public boolean tryAdd(long bytes) {
            long lacking = used + bytes - STEP - taken.get();
            if (lacking > 0) {
                long wanted = Math.max(STEP, lacking);
                if (LEFT.getAndUpdate(left -> left < wanted ? left : left - wanted) < wanted) {
                    return false;
                }
                taken.addAndGet(wanted);
                watch();
            }
            used += bytes;
            return true;
        }

        /**
         * For a buffer that works at any size: reserves so many bytes, but no more than half of what is left.
         *
         * @return the bytes that the buffer may hold, which is at least a step of the budget or all that was asked for
         */
        public long addUpTo(long bytes) {
            long granted = Math.min(bytes, LEFT.get() / 2);
            return granted > STEP && tryAdd(granted) ? granted : Math.min(bytes, STEP);
        }

        /** Marks so many of the reserved bytes as free for this job to use again. */
        public void remove(long bytes) {
            used -= bytes;
        }

        /** Gives back all that was reserved. More may be reserved afterwards. */
        @Override
        public void close() {
            used = 0;
            if (taken.get() > 0) {
                LEFT.addAndGet(taken.getAndSet(0));
            }
        }

        private void watch() {
            if (!watched) {
                watched = true;
                AtomicLong owed = taken; // The action must not refer to this object.
                Forgotten.CLEANER.register(this, () -> LEFT.addAndGet(owed.getAndSet(0)));
            }
        }
    }

    /** A cleaner starts a thread, so only a process that reserves much makes one. */
    private static final class Forgotten {
        static final Cleaner CLEANER = Cleaner.create();
    }
}
