package org.analogyindex.core;

/** A job needs more than this machine gives it, such as more memory. It was refused before it ran out. */
public final class OutOfResourcesException extends AnalogyException {
    private static final long serialVersionUID = 1L;

    public OutOfResourcesException(String problem, Hint hint) {
        super(null, problem, hint, null);
    }
}
