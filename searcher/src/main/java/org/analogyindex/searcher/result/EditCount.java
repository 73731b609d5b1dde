package org.analogyindex.searcher.result;

/**
 * An edit, and how common it is.
 *
 * @param pairs the number of pairs that a query for this edit gives
 * @param a the first sentence of the first of those pairs
 * @param b its second sentence
 */
public record EditCount(Edit edit, int pairs, String a, String b) {}
