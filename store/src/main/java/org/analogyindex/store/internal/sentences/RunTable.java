package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.jspecify.annotations.Nullable;

/**
 * The {@link RatioRecords.Run runs} of an index. The classes of a run are equally large and lie side by side, so a pair's
 * number gives its distance and the bounds of its class, and nothing is stored for a class. Not thread-safe.
 */
final class RunTable {
    private final int[] distances;
    private final int[] classSizes;
    /** Run r has the pairs from {@code starts[r]} up to {@code starts[r + 1]}. */
    private final int[] starts;

    /** The runs in the order of listings: by descending size, and then by distance. */
    private int @Nullable [] listed;

    RunTable(List<RatioRecords.Run> runs) {
        distances = new int[runs.size()];
        classSizes = new int[runs.size()];
        starts = new int[runs.size() + 1];
        for (int run = 0; run < runs.size(); run++) {
            distances[run] = runs.get(run).distance();
            classSizes[run] = runs.get(run).classSize();
            starts[run + 1] = starts[run] + runs.get(run).pairs();
        }
    }

    static List<RatioRecords.Run> read(ByteArrayDataInput in) {
        List<RatioRecords.Run> runs = new ArrayList<>();
        for (int left = in.readVInt(); left > 0; left--) {
            runs.add(new RatioRecords.Run(in.readVInt(), in.readVInt(), in.readVInt()));
        }
        return runs;
    }

    static void write(List<RatioRecords.Run> runs, DataOutput out) throws IOException {
        out.writeVInt(runs.size());
        for (RatioRecords.Run run : runs) {
            out.writeVInt(run.distance());
            out.writeVInt(run.classSize());
            out.writeVInt(run.pairs());
        }
    }

    int runOf(int pair) {
        int found = Arrays.binarySearch(starts, pair);
        return found >= 0 ? found : -found - 2;
    }

    int distance(int run) {
        return distances[run];
    }

    int classSize(int run) {
        return classSizes[run];
    }

    int start(int run) {
        return starts[run];
    }

    /** The first run, in the order of listings, that is not before this size and distance. -1 if there is none. */
    int firstListedFrom(int classSize, int distance) {
        if (listed == null) {
            listed = new int[distances.length];
            Arrays.setAll(listed, run -> run);
            IntArrays.mergeSort(listed, (x, y) -> Integer.compare(classSizes[y], classSizes[x]));
        }
        int low = 0;
        for (int high = listed.length; low < high; ) {
            int middle = (low + high) >>> 1;
            int run = listed[middle];
            if (classSizes[run] > classSize || (classSizes[run] == classSize && distances[run] < distance)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < listed.length ? listed[low] : -1;
    }
}
