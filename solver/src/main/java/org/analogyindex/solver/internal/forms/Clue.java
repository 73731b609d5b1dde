package org.analogyindex.solver.internal.forms;

import org.analogyindex.solver.internal.weights.Weights;

/**
 * What speaks for or against changing one word of C into one form. A choice's log odds against "no word changes" are
 * the sum of its clues, each times its weight. The <i>model</i> is the word of A that changed in B.
 *
 * <p>The {@link Weights} are fitted once with corpora of several sizes, and once with none. No clue names a language.
 */
public enum Clue {
    /** Always 1. */
    ANY,

    // The change.
    /** The endings are only like the model's. */
    OTHER_ENDINGS,
    /** The model gains or loses a prefix. */
    PREFIX,
    /** The model's first or inner letters are replaced. */
    STEM_CHANGE,
    /** The model keeps only two letters. */
    SHORT_MODEL,
    /** The word only gains a prefix, which any word of the sentence could, and no corpus vouches for the result. */
    NEW_BY_PREFIX,

    // The word.
    /** It has two letters. */
    TWO_LETTERS,
    /** The logarithm of the ratio of its length and the model's, the longer over the shorter. */
    OTHER_LENGTH,
    /** How many last letters it shares with the model, up to three. */
    SAME_END,
    /** The model is a part of it, so that the change would be spliced into one word of a sentence. */
    HOLDS_MODEL,
    /** A has it too, and there it did not change. */
    STAYS_IN_B,
    /** It has a capital and the model has none, or the other way round, inside the sentence. */
    OTHER_CAPITAL,

    // Its place.
    /** It is C's only word; or the model is A's, and this is the part of a short phrase that would change. */
    ONLY_WORD,
    /** It follows the same word as the model does. */
    SAME_BEFORE,
    /** The same, in C and A. */
    SAME_BEFORE_IN_C,
    /** It precedes the same word as the model does. */
    SAME_AFTER,
    /** It is as far from the start as the model is. */
    SAME_FROM_START,
    /** It is as far from the end as the model is. */
    SAME_FROM_END,
    /** How far its place is from the model's, as a share of the sentence. */
    OTHER_PLACE,
    /** It is the first word and the model is not, or the other way round. */
    OTHER_AS_FIRST,

    // What the corpus says of a form that it has.
    /** Its endings are only like the model's, and are not those that similar words take. */
    UNUSUAL_ENDINGS,
    /** How much more often than by chance the corpus has the form beside those neighbours. */
    FITS_HERE,
    /** On how many sides the corpus has the two forms beside the neighbours of the model's two. */
    SEEN_IN_MODELS_PLACE,
    /** The logarithm of the number of pairs of sentences that differ in just this change. */
    SEEN_TO_CHANGE,
    /** The logarithm of the ratio of the two forms' counts, the greater over the smaller. */
    UNEVEN_COUNTS,
    /** The logarithm of the word's count, if more than one sentence in a hundred holds it. */
    VERY_COMMON,

    // What the corpus says of a form that it lacks.
    /** The word is so common that the form cannot be a word. It is never given, but it may be the word that was meant. */
    NO_FORM,
    /** The corpus lacks the form, which may yet be a word. */
    NEW,
    /** The logarithm of the count of the word and its other forms: the more there are, the more the lack tells. */
    NEW_THOUGH_COMMON,

    // Whether a new form is a word at all. These make log odds of their own, since a word may be the one that was meant
    // and yet be irregular, or be spelt otherwise.
    /** Always 1. */
    REAL,
    /** The ending doubles the word's last vowel or triples a consonant, though not so in the model. */
    REAL_THOUGH_CLASH,
    /** The logarithm of the number of words that end alike and change so. */
    REAL_AND_REGULAR,
    /** No word of the corpus has the form's last three letters. */
    REAL_THOUGH_ODD,
    /** The share of similar words' votes that went to another spelling. */
    REAL_THOUGH_DISPUTED;

    /** The clues of one choice. Those that are not set are 0. */
    public static final class Values {
        private static final Clue[] CLUES = values();
        private static final double[] WITH_CORPUS = Weights.of(Weights.FORM_WITH_CORPUS, CLUES);
        private static final double[] WITHOUT_CORPUS = Weights.of(Weights.FORM_WITHOUT_CORPUS, CLUES);

        private final double trust;
        private final double[] ofChoice = new double[CLUES.length];
        private final double[] ofBeingReal = new double[CLUES.length];

        /** Each weight is that far from the one with no corpus, at 0, to the one with a corpus, at 1. */
        Values(double trust) {
            this.trust = trust;
        }

        @SuppressWarnings("EnumOrdinal") // The weights are read in the order of the clues.
        void set(Clue clue, double value) {
            double[] values = clue.compareTo(REAL) < 0 ? ofChoice : ofBeingReal;
            values[clue.ordinal()] = value;
        }

        void set(Clue clue, boolean present) {
            set(clue, present ? 1 : 0);
        }

        /** The values that make the odds of this choice, in the order of the clues. */
        public double[] ofChoice() {
            return ofChoice.clone();
        }

        /** The values that make the odds of a new form's being a word. */
        public double[] ofBeingReal() {
            return ofBeingReal.clone();
        }

        double odds() {
            return StrictMath.exp(logOdds(ofChoice));
        }

        double chanceOfBeingReal() {
            return 1 / (1 + StrictMath.exp(-logOdds(ofBeingReal)));
        }

        private double logOdds(double[] values) {
            return trust * Weights.sum(WITH_CORPUS, values) + (1 - trust) * Weights.sum(WITHOUT_CORPUS, values);
        }
    }
}
