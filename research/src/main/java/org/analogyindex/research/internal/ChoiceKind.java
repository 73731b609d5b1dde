package org.analogyindex.research.internal;

import java.util.Locale;

/** What a choice of a dataset's multiple-choice question is. */
public enum ChoiceKind {
    ANSWER,
    NEIGHBOUR,
    REORDERING;

    /** The word that files have for it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
