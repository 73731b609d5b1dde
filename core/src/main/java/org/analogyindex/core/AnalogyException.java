package org.analogyindex.core;

import org.jspecify.annotations.Nullable;

/**
 * A failure that is not a bug, as data: what is wrong, which parameter it concerns, and what to do about it. The
 * subclass tells its kind. {@link #getMessage} is one line for Java callers; other front ends word the {@link Hint}
 * for their own users.
 */
public abstract sealed class AnalogyException extends RuntimeException
        permits BadInputException, DamagedIndexException, IoFailureException, OutOfResourcesException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String parameter;
    private final String problem;
    private final @Nullable Hint hint;

    AnalogyException(@Nullable String parameter, String problem, @Nullable Hint hint, @Nullable Throwable cause) {
        super(hint == null ? problem : problem + ": " + hint, cause);
        this.parameter = parameter;
        this.problem = problem;
        this.hint = hint;
    }

    /** The parameter whose value is at fault, in snake case, such as {@code min_size}. Null if no single one is. */
    public @Nullable String parameter() {
        return parameter;
    }

    /** What is wrong, in words that suit every front end. */
    public String problem() {
        return problem;
    }

    /** What to do about it, if that is known. */
    public @Nullable Hint hint() {
        return hint;
    }
}
