package org.analogyindex.indexer.internal.files;

import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Heap;

/** Reserves the bytes that a format makes its reader hold at once, and refuses a file that needs more than is left. */
public final class HeapBudget implements AutoCloseable {
    private final String file;
    private final String what;
    private final Heap.Reservation held = new Heap.Reservation();

    /** {@code what} is a plural, such as "pages". */
    public HeapBudget(String file, String what) {
        this.file = file;
        this.what = what;
    }

    /** Call it before allocating. */
    public void take(long bytes) {
        if (!held.tryAdd(bytes)) {
            throw new BadInputException(
                    file + " has " + what + " that are past the limit of half of the heap",
                    Hint.of("save it as CSV, or give Java more with %s", Heap.twiceAsLarge()));
        }
    }

    public void release(long bytes) {
        held.remove(bytes);
    }

    /** Gives all back. More may be taken afterwards. */
    @Override
    public void close() {
        held.close();
    }
}
