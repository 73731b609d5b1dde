package org.analogyindex.core.internal.search;

import java.util.List;

/**
 * What a search is expected to cost and to find. It depends only on the corpus, never on the machine.
 *
 * @param coreSeconds the time on one core of the machine that the costs were measured on
 * @param example the sentences A, B, C and D of the sampled analogy that stands for the most work, or none
 */
public record SearchEstimate(double coreSeconds, double analogies, double shortSides, List<Integer> example) {}
