package org.analogyindex.solver.internal.forms;

import java.util.List;
import org.analogyindex.solver.internal.text.TokenizedText;

/** One word of a sentence, and where it stands. */
record WordPlace(TokenizedText text, int position) {
    List<String> sentence() {
        return text.tokens();
    }

    String word() {
        return sentence().get(position);
    }

    /** The token before it, or the empty string. */
    String before() {
        return position == 0 ? "" : sentence().get(position - 1);
    }

    /** The token after it, or the empty string. */
    String after() {
        return position + 1 == sentence().size() ? "" : sentence().get(position + 1);
    }

    /** How many tokens stand between the sentence's first word and this one. */
    int fromStart() {
        return position - text.initial();
    }

    /** How many tokens stand between this word and the sentence's last. */
    int fromEnd() {
        return text.lastWord() - position;
    }

    /** Its place between 0 for the start and 1 for the end. */
    double share() {
        return (fromStart() + 0.5) / (fromStart() + fromEnd() + 1);
    }

    boolean isOnlyWord() {
        return fromStart() == 0 && fromEnd() == 0;
    }

    boolean isCapitalised() {
        return text.isCapitalised(position);
    }
}
