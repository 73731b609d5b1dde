package org.analogyindex.lexicon.internal.grammar;

import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** One step of a {@link PhrasePattern}. The steps make a graph, through which each match is a path. */
final class PatternStep {
    enum Kind {
        /** Takes a word that passes the test. */
        WORD,
        /** Goes to {@code inner}, and to {@code next} only if that leads to no match. */
        EITHER,
        AT_START,
        AT_END,
        /** Goes on only if {@code inner} matches here. */
        BEFORE,
        NOT_BEFORE,
        LABEL_START,
        LABEL_END,
        MATCHED
    }

    static final PatternStep MATCHED = new PatternStep();

    final Kind kind;
    final PatternStep next;
    final @Nullable WordTest test;
    final String label;
    /** It is set after the step is made, since in a loop it leads back here. */
    PatternStep inner = this;

    private PatternStep() {
        kind = Kind.MATCHED;
        next = this;
        test = null;
        label = "";
    }

    private PatternStep(Kind kind, PatternStep next, @Nullable WordTest test, String label) {
        this.kind = kind;
        this.next = next;
        this.test = test;
        this.label = label;
    }

    static PatternStep word(WordTest test, PatternStep next) {
        return new PatternStep(Kind.WORD, next, test, "");
    }

    static PatternStep of(Kind kind, PatternStep next) {
        return new PatternStep(kind, next, null, "");
    }

    static PatternStep of(Kind kind, PatternStep inner, PatternStep next) {
        PatternStep step = of(kind, next);
        step.inner = inner;
        return step;
    }

    static PatternStep label(Kind kind, String label, PatternStep next) {
        return new PatternStep(kind, next, null, label);
    }

    /** Whether every path from here asks for the start of the sentence before it takes a word. */
    boolean isAtStart() {
        return switch (kind) {
            case AT_START -> true;
            case WORD, MATCHED -> false;
            case EITHER -> inner.isAtStart() && next.isAtStart();
            default -> next.isAtStart();
        };
    }
}
