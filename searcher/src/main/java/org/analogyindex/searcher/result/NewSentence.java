package org.analogyindex.searcher.result;

import java.util.List;

/**
 * A sentence D that the corpus lacks, and the analogy {@code A : B :: C : D} that made it.
 *
 * @param c a sentence of the corpus, or one that was given
 * @param support how many pairs of the corpus swap the same words as A and B do
 * @param translations those of A, B, C and D, which form an analogy too, if they were asked for; or else empty
 */
public record NewSentence(String a, String b, String c, String d, int support, List<String> translations) {}
