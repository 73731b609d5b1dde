package org.analogyindex.core.internal;

/** The limits on input that more than one module enforces. */
public final class Limits {
    /** The most code points in one sentence. */
    public static final int SENTENCE_CHARACTERS = 4096;

    /** The most threads that a job may be given. */
    public static final int THREADS = 1024;

    private Limits() {}

    /** Whether the text is too long to be a sentence. */
    public static boolean isTooLong(String text) {
        return text.length() > SENTENCE_CHARACTERS && text.codePointCount(0, text.length()) > SENTENCE_CHARACTERS;
    }
}
