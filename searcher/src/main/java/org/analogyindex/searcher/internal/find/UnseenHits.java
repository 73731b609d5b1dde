package org.analogyindex.searcher.internal.find;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.internal.ids.SentenceAnalogies;

/** The distinct analogies S : B :: C : D of one sentence S, each with S : B as its short side. */
final class UnseenHits {
    private final Int2ObjectOpenHashMap<Side> sides = new Int2ObjectOpenHashMap<>();
    private long size;

    /** One B, with each C and D. D is kept as one more than its id, since it may be {@link UnseenSearch#ITSELF}. */
    private record Side(int distance, int b, LongOpenHashSet others) implements Comparable<Side> {
        @Override
        public int compareTo(Side other) {
            if (distance != other.distance) {
                return distance - other.distance;
            }
            return others.size() != other.others.size() ? other.others.size() - others.size() : b - other.b;
        }
    }

    /** Returns whether the analogy is new. */
    boolean add(int distance, int b, int c, int d) {
        Side side = sides.get(b);
        if (side == null) {
            side = new Side(distance, b, new LongOpenHashSet(1));
            sides.put(b, side);
        }
        boolean isNew = side.others.add(IntPair.of(c, d + 1));
        size += isNew ? 1 : 0;
        return isNew;
    }

    long size() {
        return size;
    }

    /** Visits them while the visitor returns true: the smallest edit first, and then the one with most analogies. */
    void forEach(SentenceAnalogies.Visitor visitor) {
        List<Side> sorted = new ArrayList<>(sides.values());
        Collections.sort(sorted);
        for (Side side : sorted) {
            long[] others = side.others.toLongArray();
            Arrays.sort(others);
            for (long other : others) {
                if (!visitor.visit(side.b, IntPair.first(other), IntPair.second(other) - 1)) {
                    return;
                }
            }
        }
    }
}
