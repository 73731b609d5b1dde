package org.analogyindex.research.dataset;

import java.util.List;

/**
 * What a dataset holds, and what was left out.
 *
 * @param analogies the analogies of the index
 * @param dropped those whose sentences lie in different splits
 * @param sentences the texts to encode: every indexed sentence, and the reorderings
 * @param reorderings the distractors among them that are not in the index
 */
public record DatasetSummary(long analogies, long dropped, int sentences, int reorderings, List<Part> splits) {
    /**
     * One split.
     *
     * @param sentences its indexed sentences
     * @param analogies the analogies within it, before the cap
     * @param kept those that are left after the cap
     * @param clusters the clusters that they come from
     * @param questions four for each kept analogy, but for those that two analogies share
     * @param choices the questions that have a distractor, and so a multiple-choice form
     */
    public record Part(
            Split split, int sentences, long analogies, long kept, int clusters, long questions, long choices) {}
}
