package org.analogyindex.core.internal;

import java.util.Map;

/**
 * A vector for each of some English words, all in lower case. The encoder module provides it as a service, so that the
 * solver need not depend on that module. Thread-safe.
 */
public interface WordVectors {
    /** Every word with its vector, always in the same order. */
    Map<String, float[]> all();

    /** This is quick, where the first call of {@link #of} may take a moment. */
    boolean has(String word);

    /** The vector of one of the words, which must not be changed. It has length 1, and a multiple of four dimensions. */
    float[] of(String word);
}
