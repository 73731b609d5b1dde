package org.analogyindex.core.internal;

import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** The limits on input that more than one module enforces. */
public final class Limits {
    /** The most code points in one sentence. */
    public static final int SENTENCE_CHARACTERS = 4096;

    /** The most threads that a job may be given. */
    public static final int THREADS = 1024;

    private Limits() {}

    /** Refuses an option's value unless it is from {@code least} to {@code most}, where the largest int is no bound. */
    public static void requireRange(String option, long value, int least, int most) {
        if (value < least || (value > most && most != Integer.MAX_VALUE)) {
            String range = most == Integer.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
            throw new BadInputException(
                    option, value + " is out of range", Hint.of("%s must be %s", Hint.option(option), range));
        }
    }

    /** Whether the text is too long to be a sentence. */
    public static boolean isTooLong(String text) {
        return text.length() > SENTENCE_CHARACTERS && text.codePointCount(0, text.length()) > SENTENCE_CHARACTERS;
    }
}
