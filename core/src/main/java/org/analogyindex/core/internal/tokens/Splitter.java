package org.analogyindex.core.internal.tokens;

import java.util.List;

/** Cuts a normalised line into tokens. Thread-safe. */
interface Splitter {
    List<String> split(String normalized);
}
