package org.analogyindex.research.dataset;

import org.analogyindex.research.internal.IndexedQuestion;

/**
 * An analogy of a dataset.
 *
 * @param texts what is asked, as a {@link GroupFinder} numbers its texts
 * @param source the indexed sentences, which in a dataset of form are the texts themselves
 * @param edit a number for the edit of the source, the same in both directions
 */
record ChosenAnalogy(IndexedQuestion texts, IndexedQuestion source, long edit) {}
