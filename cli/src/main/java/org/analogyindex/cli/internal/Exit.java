package org.analogyindex.cli.internal;

/** The exit statuses. */
public final class Exit {
    public static final int DONE = 0;
    public static final int NO_ANSWER = 1;
    public static final int BAD_INPUT = 2;

    private Exit() {}
}
