package org.analogyindex.searcher.embedding;

import java.util.List;

/**
 * A stored set of vectors, and how much of the index it covers now.
 *
 * @param rows the number of vectors, those of sentences that are not indexed included
 * @param covered the number of the index's sentences that have a vector
 * @param sentences the number of the index's sentences
 * @param missing the first few sentences that have none
 */
public record VectorSummary(String name, int dimension, int rows, int covered, int sentences, List<String> missing) {}
