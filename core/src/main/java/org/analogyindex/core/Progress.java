package org.analogyindex.core;

/** Hears how a long job is going. It may be called from any thread. */
public interface Progress {
    /** Hears nothing. */
    Progress NONE = new Progress() {};

    /** A new stage begins, with that many units of work, or with -1 if the amount is unknown. */
    default void stage(String name, long total) {}

    /** That many more units of the current stage are done. */
    default void advance(long units) {}

    /** Something that the user should know, such as which column was taken or which line was refused. */
    default void note(String message) {}

    /** The same, with advice that the listener may word for its own users. */
    default void note(String message, Hint hint) {
        note(message + "; " + hint);
    }
}
