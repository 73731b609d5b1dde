package org.analogyindex.searcher.internal.generate;

/**
 * What speaks for or against changing one word of C into one form. A choice's log odds against "no word changes" are
 * the sum of its clues, each times its weight. The <i>model</i> is the word of A that changed in B.
 *
 * <p>The weights were fitted by logistic regression, once with corpora of several sizes and once with none, on
 * questions that were mined as docs/solving.md describes. None of them names a language.
 */
enum Clue {
    /** Always 1. */
    ANY(2.5, -0.5),

    // The change.
    /** The endings are only like the model's. */
    OTHER_ENDINGS(-2.8, 0),
    /** The model gains or loses a prefix. */
    PREFIX(-0.49, -0.5),
    /** The model's first or inner letters are replaced. */
    STEM_CHANGE(-1.5, -1),
    /** The model keeps only two letters. */
    SHORT_MODEL(-1, -1),
    /** The model changes from A to C, and not from A to B, and those two differ more than A and B do. */
    FAR_PAIR(-5.5, -6.8),
    /** The ending starts with the letter that the word ends with, though not so in the model. */
    CLASH(-1.1, -2.6),

    // The word.
    /** It has two letters. */
    TWO_LETTERS(-2.8, -4),
    /** It has three letters. */
    THREE_LETTERS(-0.1, -0.9),
    /** The logarithm of the ratio of its length and the model's, the longer over the shorter. */
    OTHER_LENGTH(-1, -0.6),
    /** How many last letters it shares with the model, up to three. */
    SAME_END(0.38, 0.8),
    /** The model is a part of it, so that the change would be spliced into another word. */
    HOLDS_MODEL(-2.4, -2.5),
    /** A has it too, and there it did not change. */
    STAYS_IN_B(-1.8, -3.7),
    /** It has a capital and the model has none, or the other way round, inside the sentence. */
    OTHER_CAPITAL(-0.6, -0.9),

    // Its place.
    /** The model is its sentence's only word, and so is this, or it is the part of a compound that would change. */
    ONLY_WORD(2, 5),
    /** It follows the same word as the model does. */
    SAME_BEFORE(1, 0.8),
    /** It precedes the same word as the model does. */
    SAME_AFTER(-0.07, 0.8),
    /** It is as far from the start as the model is. */
    SAME_FROM_START(1.1, 0.9),
    /** It is as far from the end as the model is. */
    SAME_FROM_END(1, 1.2),
    /** How far its place is from the model's, as a share of the sentence. */
    OTHER_PLACE(-0.9, -1.7),
    /** It is the first word and the model is not, or the other way round. */
    OTHER_AS_FIRST(-1.6, -1.7),

    // What the corpus says of a form that it has.
    /** Its endings are only like the model's, and are not those that similar words take. */
    UNUSUAL_ENDINGS(-2.5, 0),
    /** The nats by which the sentence reads worse with the form. */
    LESS_FLUENT(-0.06, 0),
    /** On how many sides the corpus has the form beside its neighbour here. */
    SEEN_HERE(1.1, 0),
    /** On how many sides the corpus has the two forms beside the neighbours of the model's two. */
    SEEN_IN_MODELS_PLACE(0.32, 0),
    /** The logarithm of the number of pairs of sentences that differ in just this change. */
    SEEN_TO_CHANGE(1.4, 0),
    /** The logarithm of the ratio of the two forms' counts, the greater over the smaller. */
    UNEVEN_COUNTS(-0.46, 0),
    /** The logarithm of the word's count, if more than one sentence in a hundred holds it. */
    VERY_COMMON(-1, 0),
    /** The logarithm of the ratio of the word's count and the model's, the greater over the smaller. */
    OTHER_FREQUENCY(-0.18, 0),

    // What the corpus says of a form that it lacks.
    /** The corpus lacks the form. */
    NEW(-2.6, 0),
    /** The logarithm of the count of the word and its other forms: the more there are, the more the lack tells. */
    NEW_THOUGH_COMMON(-0.7, 0),
    /** The logarithm of the number of words that end alike and change so. */
    NEW_BUT_REGULAR(0.34, 0),
    /** The share of those words' votes that went to another spelling. */
    NEW_AND_DISPUTED(-2.2, 0);

    private static final Clue[] ALL = values();

    private final double withCorpus;
    private final double withoutCorpus;

    Clue(double withCorpus, double withoutCorpus) {
        this.withCorpus = withCorpus;
        this.withoutCorpus = withoutCorpus;
    }

    /** The clues of one choice. Each is 0 until it is set. */
    static final class Values {
        private final double[] values = new double[ALL.length];

        void set(Clue clue, double value) {
            values[clue.ordinal()] = value;
        }

        void set(Clue clue, boolean present) {
            set(clue, present ? 1 : 0);
        }

        double odds(boolean hasCorpus) {
            double sum = 0;
            for (Clue clue : ALL) {
                sum += values[clue.ordinal()] * (hasCorpus ? clue.withCorpus : clue.withoutCorpus);
            }
            return StrictMath.exp(sum);
        }
    }
}
