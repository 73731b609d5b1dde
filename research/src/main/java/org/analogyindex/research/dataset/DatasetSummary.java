package org.analogyindex.research.dataset;

import java.util.List;

/**
 * What a dataset holds.
 *
 * @param sentences the texts to encode, over all splits
 */
public record DatasetSummary(int sentences, List<Part> splits) {
    /**
     * One split.
     *
     * @param sentences the texts that its questions need
     * @param analogies those that its questions come from
     * @param edits the edits of those analogies, counting both directions as one
     * @param groups the groups of multiple-choice questions
     * @param questions the distinct questions: up to four for an analogy of form, and one for any other
     * @param choices those that are in a group, and so have a multiple-choice form
     * @param reorderings those that are also set against reorderings of their answer
     * @param triplets in a dataset of grammar, the sentences that are set between a paraphrase and an opposite
     */
    public record Part(
            Split split,
            int sentences,
            int analogies,
            int edits,
            int groups,
            long questions,
            long choices,
            long reorderings,
            long triplets) {}
}
