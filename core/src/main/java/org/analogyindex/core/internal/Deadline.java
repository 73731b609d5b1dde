package org.analogyindex.core.internal;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A way to stop the work of one thread, as when its time is up or nobody waits for it any more. The work stops itself,
 * by calling {@link #check}: an interrupt could close the files of an index that other threads are reading. Whoever
 * sets a deadline also makes reads of the index check it, so only long loops that read nothing need to.
 */
public final class Deadline implements AutoCloseable {
    private static final ThreadLocal<@Nullable Runnable> CURRENT = new ThreadLocal<>();

    private Deadline() {}

    /**
     * Watches the calling thread's work until the result is closed. Deadlines do not nest.
     *
     * @param guard throws if the work must stop; the threads that share the work run it too
     */
    public static Deadline enforcedBy(Runnable guard) {
        CURRENT.set(guard);
        return new Deadline();
    }

    /** A job that the calling thread's guard also watches, on the new thread that will run it. */
    static Runnable inherited(Runnable job) {
        Runnable guard = CURRENT.get();
        return () -> {
            CURRENT.set(guard);
            job.run();
        };
    }

    /** Runs the calling thread's guard, if it has one. That may read the clock, so call this from an outer loop. */
    public static void check() {
        Runnable guard = CURRENT.get();
        if (guard != null) {
            guard.run();
        }
    }

    /** Waits for a permit, but no longer than the calling thread's guard allows. */
    public static void acquire(Semaphore permits) {
        try {
            while (!permits.tryAcquire(50, TimeUnit.MILLISECONDS)) {
                check();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    @Override
    public void close() {
        CURRENT.remove();
    }
}
