package org.analogyindex.searcher.pairs;

import java.util.Locale;

/** A point of grammar in which two sentences can differ. The unmarked sentence of a pair is the one that is named first. */
public enum Phenomenon {
    /** Affirmative and negative. */
    NEGATION,
    /** The present, and the past or the future. */
    TENSE,
    /** Singular and plural, of one noun phrase and all that agrees with it. */
    NUMBER,
    /** A lower and a higher person of the subject. */
    PERSON,
    /** A statement, and the question that is answered by yes or no. */
    QUESTION;

    /** The name in lower case, as options and a language's data have it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
