package org.analogyindex.core;

import org.jspecify.annotations.Nullable;

/** The files of an index, or of one of its vector sets, are not as they were written. */
public final class DamagedIndexException extends AnalogyException {
    private static final long serialVersionUID = 1L;

    public DamagedIndexException(String problem, Hint hint, @Nullable Throwable cause) {
        super(null, problem, hint, cause);
    }
}
