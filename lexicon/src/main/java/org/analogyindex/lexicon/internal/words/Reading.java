package org.analogyindex.lexicon.internal.words;

/**
 * One way to understand a form: {@code went} is the verb {@code go} in the past tense.
 *
 * @param form as the dictionary writes it, so with the capital of a name or of a German noun
 * @param pos the part of speech, such as {@code NOUN}
 * @param facts all that a {@link WordTest} can ask besides the form and the lemma: the part of speech, each feature,
 *     each feature's name, and the classes that the language's data put this reading in
 */
public record Reading(String form, String lemma, String pos, Features features, Facts facts) {
    /** The fact that the lexicon lacks the form, so that this reading is a guess and the form is its own lemma. */
    public static final String GUESSED = "Guessed";

    /** The class of forms that are understood, but written only where a lemma has no other. */
    public static final String RARE = "Rare";

    public boolean is(String fact) {
        return facts.names().contains(fact);
    }

    /** Whether both are forms of one word. */
    public boolean sharesLemmaWith(Reading other) {
        return lemma.equals(other.lemma) && pos.equals(other.pos);
    }

    @Override
    public String toString() {
        return lemma + "/" + pos + (features.tags().isEmpty() ? "" : "|" + features);
    }
}
