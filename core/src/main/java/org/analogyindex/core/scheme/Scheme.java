package org.analogyindex.core.scheme;

import java.util.Locale;

/** What a token is. */
public enum Scheme {
    /** Unicode words, and each punctuation mark. */
    WORD,
    /** What stands between spaces. */
    SPACE,
    /** Code points, spaces included. */
    CHAR,
    /** SentencePiece pieces, from byte-pair merges. */
    BPE,
    /** SentencePiece pieces, from a unigram language model. */
    UNIGRAM,

    /** Each word's lemma, followed by its part of speech and its features. */
    MORPH;

    /** Whether the scheme needs a SentencePiece model. */
    public boolean isSubword() {
        return this == BPE || this == UNIGRAM;
    }

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
