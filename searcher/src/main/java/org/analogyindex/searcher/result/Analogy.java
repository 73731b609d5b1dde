package org.analogyindex.searcher.result;

import java.util.List;

/**
 * {@code A : B :: C : D}, in one of its eight equivalent forms.
 *
 * @param translations a list for each of A, B, C and D, if {@link Translations} were asked for; or else empty
 */
public record Analogy(String a, String b, String c, String d, List<List<String>> translations) {
    /** An analogy without translations. */
    public Analogy(String a, String b, String c, String d) {
        this(a, b, c, d, List.of());
    }

    /** A, B, C and D. */
    public List<String> terms() {
        return List.of(a, b, c, d);
    }

    @Override
    public String toString() {
        return a + " : " + b + " :: " + c + " : " + d;
    }
}
