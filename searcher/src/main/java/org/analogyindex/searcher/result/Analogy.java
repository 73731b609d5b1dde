package org.analogyindex.searcher.result;

import java.util.List;

/** {@code A : B :: C : D}, in one of its eight equivalent forms. */
public record Analogy(String a, String b, String c, String d) {
    /** A, B, C and D. */
    public List<String> terms() {
        return List.of(a, b, c, d);
    }

    @Override
    public String toString() {
        return a + " : " + b + " :: " + c + " : " + d;
    }
}
