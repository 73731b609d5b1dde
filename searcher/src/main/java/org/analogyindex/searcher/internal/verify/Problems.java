package org.analogyindex.searcher.internal.verify;

import java.util.ArrayList;
import java.util.List;

/** The first few problems of a check. One fault can cause millions. Thread-safe. */
final class Problems {
    private static final int KEPT = 20;

    private final List<String> kept = new ArrayList<>();

    synchronized void add(String problem) {
        if (kept.size() < KEPT) {
            kept.add(problem);
        }
    }

    synchronized boolean isEmpty() {
        return kept.isEmpty();
    }

    synchronized List<String> list() {
        return List.copyOf(kept);
    }
}
