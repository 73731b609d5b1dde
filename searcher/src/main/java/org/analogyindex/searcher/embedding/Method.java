package org.analogyindex.searcher.embedding;

import java.util.Arrays;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** A way to score a candidate X as the answer to {@code A : B :: C : ?}. All vectors have unit length. */
public enum Method {
    /** cos(X, B) - cos(X, A) + cos(X, C). */
    ADD("3cosadd"),
    /** cos(X, B) cos(X, C) / (cos(X, A) + 0.000001), with each cosine moved to the range from 0 to 1. */
    MULTIPLY("3cosmul"),
    /** The cosine of X with C plus the mean offset of the cluster's pairs other than C:D. */
    AVERAGE("3cosavg"),
    /** The cosine of X - C with B - A. */
    DIRECTION("pair-direction"),
    /** cos(X, C) times the probability that X is an answer, by a logistic regression on the group's other pairs. */
    LRCOS("lrcos"),
    /** The one method for triplets: the cosine of X with the anchor. */
    COSINE("cosine"),
    /** The one method of a model that brings its own score for each choice. */
    SCORES("scores"),
    /** A baseline: cos(X, C). */
    ONLY_C("only-c"),
    /** A baseline: cos(X, B) + cos(X, C). */
    B_PLUS_C("b-plus-c"),
    /** A baseline: cos(X, B). */
    ONLY_B("only-b"),
    /** A baseline: cos(X, C) - cos(X, A). */
    C_MINUS_A("c-minus-a"),
    /** A baseline: cos(X, B) - cos(X, A). */
    B_MINUS_A("b-minus-a"),
    /** A baseline: -cos(X, A). */
    MINUS_A("minus-a"),
    /** A baseline that uses no encoder: 3cosadd on sums of random token vectors. */
    RANDOM_BAG("random-bow"),
    /** A baseline that uses no encoder: 3cosadd on counts of words. */
    WORD_COUNTS("word-counts"),
    /** A baseline that uses no encoder: 3cosadd on counts of words and of pairs of adjacent words. */
    BIGRAM_COUNTS("bigram-counts"),
    /** A baseline that uses no encoder: 3cosadd on counts of three adjacent characters. */
    TRIGRAM_COUNTS("char-trigrams");

    private final String label;

    Method(String label) {
        this.label = label;
    }

    /**
     * The method that users know by that name.
     *
     * @throws BadInputException if there is none
     */
    public static Method parse(String name) {
        return Arrays.stream(values())
                .filter(method -> method.label.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "methods",
                        "there is no method " + name,
                        Hint.of("choose from 3cosadd, 3cosmul, 3cosavg, pair-direction and lrcos")));
    }

    /** Whether this method is there for comparison: an evaluation adds it unasked. */
    public boolean isBaseline() {
        return compareTo(ONLY_C) >= 0;
    }

    @Override
    public String toString() {
        return label;
    }
}
