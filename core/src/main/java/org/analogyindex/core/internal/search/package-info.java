/**
 * Finds every analogy of a corpus, exactly.
 *
 * <p>Both searches work on <em>bags</em>: the distinct multisets of tokens, so that anagrams are one item. The dense
 * search visits every pair of bags; the sparse one only the pairs that share their rarest token. Analogies whose ratio
 * is the zero vector lie within bags, and a third, small search finds them for both. {@link
 * org.analogyindex.core.internal.search.Search} picks a method and cuts the work into independent parts. Every analogy belongs
 * to exactly one part, so parts may run in any order, on any thread or machine.
 *
 * <p>Analogies are not kept. {@link org.analogyindex.core.internal.search.SearchResults} holds their number, how many
 * each sentence is in, and their <em>short sides</em>: an analogy can be grouped by A:B or by A:C, and the short side is
 * the pair with the smaller edit. On a tie it is the pair that leaves the rarer token alone.
 */
@NullMarked
package org.analogyindex.core.internal.search;

import org.jspecify.annotations.NullMarked;
