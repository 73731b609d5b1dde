package org.analogyindex.research.internal.grammar;

import java.util.Locale;

/** The one term in which the two questions of a group differ. Whatever ignores that term gets just one of them right. */
public enum Contrast {
    A,
    B,
    C;

    /** The word that files have for it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
