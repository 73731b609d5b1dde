package org.analogyindex.research.dataset;

import org.analogyindex.core.BadInputException;

/**
 * How to build a dataset.
 *
 * @param perCluster the most analogies to keep from one cluster in each split
 * @param heldOut the share of the sentences that dev and test each get
 */
public record DatasetOptions(int perCluster, double heldOut, long seed) {
    public static final DatasetOptions DEFAULT = new DatasetOptions(10, 0.1, 0);

    public DatasetOptions {
        if (perCluster < 1) {
            throw new BadInputException("keep 1 or more analogies from each cluster");
        }
        if (!(heldOut >= 0 && heldOut <= 0.4)) {
            throw new BadInputException("dev and test can each have a share from 0 to 0.4, not " + heldOut);
        }
    }
}
