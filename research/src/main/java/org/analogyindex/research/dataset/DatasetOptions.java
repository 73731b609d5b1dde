package org.analogyindex.research.dataset;

import org.analogyindex.core.BadInputException;

/**
 * How to build a dataset.
 *
 * @param perCluster the most analogies to keep from one cluster in each split
 * @param heldOut the share of the sentences that dev and test each get
 * @param force whether to replace files that are not an unedited dataset; an input is never replaced
 */
public record DatasetOptions(int perCluster, double heldOut, long seed, boolean force) {
    public static final DatasetOptions DEFAULT = new DatasetOptions(10, 0.1, 0, false);

    public DatasetOptions {
        if (perCluster < 1) {
            throw new BadInputException("per_cluster", "keep 1 or more analogies from each cluster", null);
        }
        if (!(heldOut >= 0 && heldOut <= 0.4)) {
            throw new BadInputException(
                    "held_out", "dev and test can each have a share from 0 to 0.4, not " + heldOut, null);
        }
    }

    public DatasetOptions withPerCluster(int perCluster) {
        return new DatasetOptions(perCluster, heldOut, seed, force);
    }

    public DatasetOptions withHeldOut(double heldOut) {
        return new DatasetOptions(perCluster, heldOut, seed, force);
    }

    public DatasetOptions withSeed(long seed) {
        return new DatasetOptions(perCluster, heldOut, seed, force);
    }

    public DatasetOptions withForce(boolean force) {
        return new DatasetOptions(perCluster, heldOut, seed, force);
    }
}
