package org.analogyindex.searcher.cluster;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Which clusters to list. Start from {@link #SHORT_SIDES} or {@link #ALL_RATIOS}.
 *
 * @param allRatios whether to list whole classes, and so both ratios of each analogy
 * @param edit only the whole classes of this edit, written {@code in>through} or as a cluster's label
 * @param focus only clusters that hold this sentence: enough of them to hold all its analogies
 * @param minSize the fewest pairs in a listed cluster
 * @param maxSize the most pairs in a listed cluster
 * @param perClass the most clusters to list from one class
 * @param pairsShown the most pairs to give with each cluster
 * @param translations whether to give each sentence's translations
 */
@RecordBuilder
public record ClusterQuery(
        boolean allRatios,
        @Nullable String edit,
        @Nullable String focus,
        int minSize,
        int maxSize,
        int perClass,
        int pairsShown,
        boolean translations)
        implements ClusterQueryBuilder.With {
    /** Groups every analogy by its smaller edit, A:B or A:C. No further such pair fits into a cluster. */
    public static final ClusterQuery SHORT_SIDES =
            new ClusterQuery(false, null, null, 2, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, false);

    /** Groups every analogy by both A:B and A:C. No further pair with a cluster's edit fits into it. */
    public static final ClusterQuery ALL_RATIOS = SHORT_SIDES.withAllRatios(true);

    public ClusterQuery {
        if (minSize < 0 || maxSize < Math.max(2, minSize)) {
            throw new BadInputException(
                    minSize < 0 ? "min_size" : "max_size",
                    "no cluster has from " + minSize + " to " + maxSize + " pairs",
                    Hint.of("a cluster has 2 or more, and the least size must not be above the greatest"));
        }
        Limits.requireRange("per_class", perClass, 1, Integer.MAX_VALUE);
        Limits.requireRange("pairs", pairsShown, 1, Integer.MAX_VALUE);
    }

    public ClusterQuery withSizes(int least, int most) {
        return with(query -> query.minSize(least).maxSize(most));
    }
}
