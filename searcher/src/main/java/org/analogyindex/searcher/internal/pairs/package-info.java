/**
 * Finds minimal pairs. A pair is any two indexed sentences, and its edit is their difference of token counts.
 *
 * <p>The index stores only pairs that are the short side of an analogy, so pairs are searched for when they are asked
 * for. There are two searches. {@link org.analogyindex.searcher.internal.pairs.PairFinder} takes an exact edit: one
 * sentence of each pair holds the edit's rarest token, and the other is one signature lookup away. A pattern is one such
 * edit for each token of the vocabulary that fits it. {@link org.analogyindex.searcher.internal.pairs.SmallEditSearch}
 * takes only a part of an edit, and finds the sentences that are a few tokens away from those that hold it. That can give
 * millions of pairs, so {@link org.analogyindex.searcher.internal.pairs.FoundPairs} sorts them only as they are read.
 *
 * <p>Both compare tokens exactly before they give a pair. An edit's count is always the number of pairs that such a
 * search gave, so counts and rows cannot disagree.
 */
@NullMarked
package org.analogyindex.searcher.internal.pairs;

import org.jspecify.annotations.NullMarked;
