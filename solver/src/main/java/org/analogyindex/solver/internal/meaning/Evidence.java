package org.analogyindex.solver.internal.meaning;

/** Where a related word comes from. An affix is a matter of form, and the others are matters of meaning. */
public enum Evidence {
    AFFIX,
    LIST,
    WORDNET,
    ENCODER
}
