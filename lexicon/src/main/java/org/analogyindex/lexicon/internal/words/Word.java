package org.analogyindex.lexicon.internal.words;

/**
 * A word or a mark at its place in a sentence. A contraction is several words: {@code don't} is {@code do} and {@code not}.
 *
 * @param written as in the text, but without the capital that only starts the sentence
 * @param token the number of the token that it comes from, or {@link #NEW}
 * @param contracted whether it is written as one with the word before it, where the language can do that
 * @param touchesLeft whether it wants no space before it, as a comma does
 * @param touchesRight whether it wants no space after it, as an opening bracket does
 */
public record Word(
        String written, Reading reading, int token, boolean contracted, boolean touchesLeft, boolean touchesRight) {
    /** The token number of a word that was not in the text. */
    public static final int NEW = -1;

    /** Another form, or another word, in the place of this one. */
    public Word as(Reading other) {
        String text = other.form().equals(reading.form()) ? written : other.form();
        return new Word(text, other, token, contracted, touchesLeft, touchesRight);
    }

    public Word withContracted(boolean value) {
        return new Word(written, reading, token, value, touchesLeft, touchesRight);
    }

    @Override
    public String toString() {
        return written + "=" + reading;
    }
}
