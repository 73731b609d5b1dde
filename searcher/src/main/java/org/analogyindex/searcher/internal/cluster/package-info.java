/**
 * Lists clusters: sets of pairs from one ratio class, of which every two form an analogy.
 *
 * <p>The pairs of a class are the vertices of a graph, and its analogies are the edges. The graph need not be complete,
 * since d(A,C) = d(B,D) is not transitive. A cluster is a maximal clique. There can be exponentially many, so a listing
 * has only enough of them to hold every edge, chosen greedily and always in the same way.
 *
 * <p>Classes come from one of three places. The index stores the short sides of each, largest first. A whole class is
 * rebuilt from the postings of one token of its edit. All whole classes together are gathered from the analogies, on
 * disk if need be. {@link org.analogyindex.searcher.internal.cluster.ClusterCursor} picks the place, and holds one class at a time.
 */
@NullMarked
package org.analogyindex.searcher.internal.cluster;

import org.jspecify.annotations.NullMarked;
