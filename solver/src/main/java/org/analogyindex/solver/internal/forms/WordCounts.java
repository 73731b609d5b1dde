package org.analogyindex.solver.internal.forms;

import java.util.List;
import org.analogyindex.core.internal.ngrams.Ngrams;

/** What a corpus knows of whole words, which tells a real form from one that is only well made. */
interface WordCounts {
    /** How many sentences were counted. */
    int sentences();

    /** How many of them hold a word. */
    int count(String word);

    /** The first words that start in that way, in order. */
    List<String> startingWith(String start, int limit);

    /** The counts of runs of words. */
    Ngrams ngrams();

    /** How many pairs of sentences were seen to differ only in these two words. It may look at a few only. */
    int swaps(String word, String form);
}
