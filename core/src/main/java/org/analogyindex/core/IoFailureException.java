package org.analogyindex.core;

import java.io.IOException;

/** The disk or the network failed, as when the disk is full. The same call may succeed later. */
public final class IoFailureException extends AnalogyException {
    private static final long serialVersionUID = 1L;

    public IoFailureException(String problem, IOException cause) {
        super(null, problem, null, cause);
    }
}
