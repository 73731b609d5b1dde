package org.analogyindex.solver.internal.forms;

/**
 * What speaks for or against changing one word of C into one form. A choice's log odds against "no word changes" are
 * the sum of its clues, each times its weight. The <i>model</i> is the word of A that changed in B.
 *
 * <p>The weights were fitted by logistic regression, once with corpora of several sizes and once with none, on
 * questions that were mined as docs/solving.md describes or made from templates. Those for prefixes, stem changes, single
 * words, splices and irregular words were set beforehand, since such questions are few. No clue names a language.
 */
enum Clue {
    /** Always 1. */
    ANY(2.2, 2.7),

    // The change.
    /** The endings are only like the model's. */
    OTHER_ENDINGS(-1.5, 0),
    /** The model gains or loses a prefix. */
    PREFIX(-0.48, -0.5),
    /** The model's first or inner letters are replaced. */
    STEM_CHANGE(-1.5, -1),
    /** The model keeps only two letters. */
    SHORT_MODEL(-1, -1),
    /** The word only gains a prefix, which any word of the sentence could, and no corpus vouches for the result. */
    NEW_BY_PREFIX(-9, -9),
    /** The ending doubles the word's last vowel or triples a consonant, though not so in the model. */
    CLASH(-0.04, -1),

    // The word.
    /** It has two letters. */
    TWO_LETTERS(-2.5, -3.6),
    /** The logarithm of the ratio of its length and the model's, the longer over the shorter. */
    OTHER_LENGTH(-1, -1.4),
    /** How many last letters it shares with the model, up to three. */
    SAME_END(0.47, 0.7),
    /** The model is a part of it, so that the change would be spliced into one word of a sentence. */
    HOLDS_MODEL(-6, -6),
    /** A has it too, and there it did not change. */
    STAYS_IN_B(-1.7, -3.6),
    /** It has a capital and the model has none, or the other way round, inside the sentence. */
    OTHER_CAPITAL(-0.7, -1.5),

    // Its place.
    /** It is C's only word; or the model is A's, and this is the part of a short phrase that would change. */
    ONLY_WORD(4, 6),
    /** It follows the same word as the model does. */
    SAME_BEFORE(1.4, 2.2),
    /** The same, in C and A. */
    SAME_BEFORE_IN_C(0.9, 1.1),
    /** It precedes the same word as the model does. */
    SAME_AFTER(1.3, 2),
    /** It is as far from the start as the model is. */
    SAME_FROM_START(1, 0.8),
    /** It is as far from the end as the model is. */
    SAME_FROM_END(1.1, 1.3),
    /** How far its place is from the model's, as a share of the sentence. */
    OTHER_PLACE(-1.7, -2.5),
    /** It is the first word and the model is not, or the other way round. */
    OTHER_AS_FIRST(-1.8, -2),

    // What the corpus says of a form that it has.
    /** Its endings are only like the model's, and are not those that similar words take. */
    UNUSUAL_ENDINGS(-4, 0),
    /** The logarithm of the corpus's size in thousands of sentences: a large one has fewer rivals that it lacks. */
    IN_LARGE_CORPUS(0.41, 0),
    /** The nats by which the sentence reads worse with the form. */
    LESS_FLUENT(-0.09, 0),
    /** On how many sides the corpus has the form beside its neighbour here. */
    SEEN_HERE(0.25, 0),
    /** How much more often than by chance the corpus has the form beside those neighbours. */
    FITS_HERE(0.6, 0),
    /** The same for the word as it is. */
    FITS_ALREADY(-0.14, 0),
    /** On how many sides the corpus has the two forms beside the neighbours of the model's two. */
    SEEN_IN_MODELS_PLACE(0.17, 0),
    /** The logarithm of the number of pairs of sentences that differ in just this change. */
    SEEN_TO_CHANGE(1.5, 0),
    /** The logarithm of the ratio of the two forms' counts, the greater over the smaller. */
    UNEVEN_COUNTS(-0.47, 0),
    /** The logarithm of the word's count, if more than one sentence in a hundred holds it. */
    VERY_COMMON(-0.5, 0),
    /** The logarithm of the ratio of the word's count and the model's, the greater over the smaller. */
    OTHER_FREQUENCY(-0.22, 0),

    // What the corpus says of a form that it lacks.
    /** The word is so common that the form cannot be a word. It is never given, but it may be the word that was meant. */
    NO_FORM(-4.6, 0),
    /** The corpus lacks the form, which may yet be a word. */
    NEW(-1.3, 0),
    /** The logarithm of the count of the word and its other forms: the more there are, the more the lack tells. */
    NEW_THOUGH_COMMON(-0.27, 0),
    /** The logarithm of the number of words that end alike and change so. */
    NEW_BUT_REGULAR(0.21, 0),
    /** No word of the corpus has the form's last three letters. */
    NEW_AND_ODD(-1.1, 0),
    /** The word is itself another word of the corpus with a regular ending. */
    NEW_ON_AN_ENDING(-0.8, 0),
    /** The share of similar words' votes that went to another spelling. */
    NEW_AND_DISPUTED(-0.8, 0),

    // Whether a new form is a word at all. These make log odds of their own, since a word may be the one that was meant
    // and yet be irregular, or be spelt otherwise.
    /** Always 1. */
    REAL(2.7, 1.5),
    /** The word has at most five letters, as most irregular ones have. */
    REAL_THOUGH_SHORT(-0.7, -0.5),
    /** As {@link #CLASH}. */
    REAL_THOUGH_CLASH(-1, -3.5),
    /** The form only drops letters, and it is hard to tell how many should go. */
    REAL_THOUGH_CUT(-0.7, 0.3),
    /** As {@link #NEW_THOUGH_COMMON}, unless the question is about this word alone. */
    REAL_THOUGH_COMMON(-0.49, 0),
    /** As {@link #NEW_BUT_REGULAR}. */
    REAL_AND_REGULAR(0.21, 0),
    /** As {@link #NEW_AND_ODD}. */
    REAL_THOUGH_ODD(-1.3, 0),
    /** As {@link #NEW_AND_DISPUTED}. */
    REAL_THOUGH_DISPUTED(-2.8, 0),
    /** The corpus has another form of the word that follows no pattern, as {@code children} does. */
    REAL_BESIDE_IRREGULAR(-2, 0);

    private final double withCorpus;
    private final double withoutCorpus;

    Clue(double withCorpus, double withoutCorpus) {
        this.withCorpus = withCorpus;
        this.withoutCorpus = withoutCorpus;
    }

    /** Adds up the clues of one choice. Each is to be set once at most. */
    static final class Values {
        private final double trust;
        private double ofChoice;
        private double ofBeingReal;

        /** Each weight is that far from the one with no corpus, at 0, to the one with a corpus, at 1. */
        Values(double trust) {
            this.trust = trust;
        }

        void set(Clue clue, double value) {
            double weighted = value * (trust * clue.withCorpus + (1 - trust) * clue.withoutCorpus);
            if (clue.compareTo(REAL) < 0) {
                ofChoice += weighted;
            } else {
                ofBeingReal += weighted;
            }
        }

        void set(Clue clue, boolean present) {
            set(clue, present ? 1 : 0);
        }

        /** The odds of this choice. */
        double odds() {
            return StrictMath.exp(ofChoice);
        }

        /** The chance that a new form is a word. */
        double chanceOfBeingReal() {
            return 1 / (1 + StrictMath.exp(-ofBeingReal));
        }
    }
}
