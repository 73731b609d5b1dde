package org.analogyindex.research.evaluation;

import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.jspecify.annotations.Nullable;

/** A question with the labels by which scores are broken down. */
record LabelledQuestion(
        NumberedQuestion numbered,
        String edit,
        String phenomenon,
        @Nullable String group) {
    /** The number of its named group, or else of its cluster: the unit of macro averages and of their intervals. */
    int unit() {
        return numbered.group().cluster;
    }
}
