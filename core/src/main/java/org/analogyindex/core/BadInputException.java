package org.analogyindex.core;

import org.jspecify.annotations.Nullable;

/** A file, option or question that cannot be used as it is. The caller can cure it. */
public final class BadInputException extends AnalogyException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String problem) {
        super(null, problem, null, null);
    }

    public BadInputException(String problem, Throwable cause) {
        super(null, problem, null, cause);
    }

    public BadInputException(String problem, Hint hint) {
        super(null, problem, hint, null);
    }

    /** A problem with the value of one parameter, whose name is in snake case. */
    public BadInputException(@Nullable String parameter, String problem, @Nullable Hint hint) {
        super(parameter, problem, hint, null);
    }

    public BadInputException(
            @Nullable String parameter, String problem, @Nullable Hint hint, @Nullable Throwable cause) {
        super(parameter, problem, hint, cause);
    }
}
