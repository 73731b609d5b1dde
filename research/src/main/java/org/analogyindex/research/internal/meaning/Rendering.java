package org.analogyindex.research.internal.meaning;

/** A pair of indexed sentences, and a translation of each, which differ by one change. */
public record Rendering(int fromSentence, int toSentence, int fromText, int toText, PhraseChange change) {
    Rendering reversed() {
        return new Rendering(
                /* fromSentence= */ toSentence,
                /* toSentence= */ fromSentence,
                /* fromText= */ toText,
                /* toText= */ fromText,
                change.reversed());
    }
}
