package org.analogyindex.searcher.cluster;

import org.analogyindex.searcher.result.Cluster;

/**
 * Steps through the clusters that a query asks for as sentence ids, the largest class first. That is much faster than
 * reading their text. Memory grows with the square of a class: 10,000 pairs need about 25 MB. Not thread-safe.
 */
public interface ClusterWalk extends AutoCloseable {
    /** Moves to the next cluster. Returns false after the last. */
    boolean next();

    /** The number of pairs in the current cluster. */
    int size();

    /** The id of A in one of the current cluster's pairs. */
    int first(int pair);

    /** The id of B in one of the current cluster's pairs. */
    int second(int pair);

    /** A number that the clusters of one class share, and no others. Only they can have an ordered pair in common. */
    long classNumber();

    /** The current cluster as text. */
    Cluster cluster();

    /** Frees the temporary file, if there is one. */
    @Override
    void close();
}
