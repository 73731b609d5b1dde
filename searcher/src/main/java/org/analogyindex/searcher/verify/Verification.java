package org.analogyindex.searcher.verify;

import java.util.List;

/**
 * The outcome of checking an index. The counts tell how far the check got.
 *
 * @param ok whether the index is whole
 * @param sentences the sentences whose tokens and signatures were derived again
 * @param shortSides the stored pairs whose ratios and distances were derived again
 * @param analogies the analogies that those pairs form
 * @param problems the first problems found, each on one line
 */
public record Verification(boolean ok, long sentences, long shortSides, long analogies, List<String> problems) {}
