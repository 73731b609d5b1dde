package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;

/** Finds analogies that share their C, and numbers their texts. It serves one filling of the splits. */
interface GroupFinder {
    int MOST_CHOICES = 4;

    /** The texts that may be a C, in a new array. */
    int[] centres();

    /** Analogies with this C that the split has room for and that were not taken before. There may be none. */
    List<ChosenAnalogy> find(int centre, SplitContent split);

    /** Hears that a split has taken what {@link #find} has just given. */
    void taken(List<ChosenAnalogy> group, SplitContent split);

    /** The texts that the questions of an analogy need. */
    IntList textsOf(ChosenAnalogy analogy);

    /** A text, single-spaced. */
    String text(int number);
}
