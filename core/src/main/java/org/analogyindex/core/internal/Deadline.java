package org.analogyindex.core.internal;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A time limit on the work of one thread. The work stops itself, by calling {@link #check}: an interrupt could close
 * the files of an index that other threads are reading. Whoever sets a deadline also sees to it that reading the index
 * checks it, so only long loops that read nothing need to.
 */
public final class Deadline implements AutoCloseable {
    private static final ThreadLocal<@Nullable Deadline> CURRENT = new ThreadLocal<>();

    private final long allowed;
    private long end;

    /** Thrown by work that ran out of time. */
    public static final class Passed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Passed() {
            super("the time is up");
        }
    }

    private Deadline(Duration time) {
        allowed = time.toNanos();
        end = System.nanoTime() + allowed;
    }

    /** Limits the calling thread's work until the result is closed. Deadlines do not nest. */
    public static Deadline after(Duration time) {
        Deadline deadline = new Deadline(time);
        CURRENT.set(deadline);
        return deadline;
    }

    /**
     * Does nothing unless the calling thread has a deadline that has passed. It may read the clock, so call it from an
     * outer loop.
     *
     * @throws Passed if the time is up
     */
    public static void check() {
        Deadline deadline = CURRENT.get();
        if (deadline != null && System.nanoTime() - deadline.end > 0) {
            throw new Passed();
        }
    }

    /** Grants the whole time again, from now. */
    public void renew() {
        end = System.nanoTime() + allowed;
    }

    @Override
    public void close() {
        CURRENT.remove();
    }
}
