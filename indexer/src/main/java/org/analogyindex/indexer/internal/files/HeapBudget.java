package org.analogyindex.indexer.internal.files;

import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** Counts the bytes that a format makes its reader hold at once, and stops at a third of the heap. */
public final class HeapBudget {
    private static final int SHARE = 3;

    private final String file;
    private final String what;
    private final long heap = Runtime.getRuntime().maxMemory();
    private long held;

    /** {@code what} is a plural, such as "pages". */
    public HeapBudget(String file, String what) {
        this.file = file;
        this.what = what;
    }

    /** Call it before allocating. */
    public void take(long bytes) {
        held += bytes;
        if (held > heap / SHARE) {
            throw new BadInputException(
                    file + " has " + what + " that are past the limit of a third of the heap",
                    Hint.of(
                            "save it as CSV, or give Java more with %s",
                            Hint.heap(1 + (Math.max(SHARE * held, 2 * heap) >> 30))));
        }
    }

    public void release(long bytes) {
        held -= bytes;
    }
}
