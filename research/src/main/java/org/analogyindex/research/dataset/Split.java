package org.analogyindex.research.dataset;

import java.util.Locale;

/** A part of a dataset. */
public enum Split {
    TRAIN,
    DEV,
    TEST;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
