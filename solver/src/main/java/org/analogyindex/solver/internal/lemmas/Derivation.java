package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * One D that the lexicon leads to.
 *
 * @param spellings the ways to write it, which differ in their contractions. The first follows the question's habits.
 * @param how what was done, for people
 * @param share how much of the support for all answers it has, from 0 to 1
 */
public record Derivation(List<String> spellings, Method method, String how, double share) {
    /** How an answer was reached, and how often an undisputed answer that was so reached is right. */
    public enum Method {
        /** Words take other forms, or are replaced, inserted or removed. */
        WORDS(0.95),
        /** A change that the grammar names, such as negation. */
        GRAMMAR(0.95),
        /** C's words take the places that A's have in B. */
        PATTERN(0.92),
        /** Two blocks change places. */
        SWAP(0.8),
        /** A word gains or loses an affix, and is then another word of the lexicon. Its share says how sure that is. */
        AFFIX(1),
        /** A word is replaced by one that is related in meaning. Its share says how sure that is. */
        MEANING(1);

        private final double reliability;

        Method(double reliability) {
            this.reliability = reliability;
        }
    }

    public String text() {
        return spellings.get(0);
    }

    /** The estimated chance that this is the expected answer. */
    public double score() {
        return share * method.reliability;
    }

    public Derivation withShare(double value) {
        return new Derivation(spellings, method, how, value);
    }

    /** Adds up the support for each text, and makes shares of it. The best comes first, and on a tie the earliest. */
    public static List<Derivation> pooled(List<Derivation> supported) {
        Map<String, Derivation> byText = new LinkedHashMap<>();
        double total = 0;
        for (Derivation each : supported) {
            byText.merge(WordTest.lower(each.text()), each, (first, next) -> first.withShare(first.share + next.share));
            total += each.share;
        }
        List<Derivation> pooled = new ArrayList<>();
        for (Derivation each : byText.values()) {
            pooled.add(each.withShare(each.share / total));
        }
        pooled.sort((x, y) -> Double.compare(y.share, x.share));
        return pooled;
    }
}
