package org.analogyindex.solver.internal.meaning;

/**
 * A word that is to C as B is to A.
 *
 * @param confidence about how often such an answer is right, from 0 to 1
 * @param relation in words for the user, such as {@code opposite}, or an affix such as {@code *>*ly}
 */
public record RelatedWord(String word, double confidence, Evidence evidence, String relation) {
    RelatedWord writtenAs(String form) {
        return new RelatedWord(form, confidence, evidence, relation);
    }
}
