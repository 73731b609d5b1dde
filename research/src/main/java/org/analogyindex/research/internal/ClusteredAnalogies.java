package org.analogyindex.research.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;

/**
 * Visits every analogy of an index once, under one cluster of the default listing. Clusters overlap, so an analogy goes
 * to the first that holds it in the class of its short side. One class is in memory at a time.
 */
public final class ClusteredAnalogies {
    /** Takes clusters, each followed by the analogies that go to it. */
    public interface Visitor {
        /**
         * A cluster starts.
         *
         * @param number its place in the listing, from 1
         * @param pairs the ids of its sentences: first, second, first, second and so on
         */
        default void cluster(int number, IntList pairs) {}

        /** {@code A : B :: C : D}, where A:B and C:D are pairs of the cluster. */
        void analogy(int a, int b, int c, int d);
    }

    private final IdReader context;
    private final Visitor visitor;

    /** A number for each ordered pair of the class, its first sentence's tokens, and the pairs it has shared a cluster with. */
    private Long2IntMap numbers = new Long2IntOpenHashMap();

    private final List<int[]> firsts = new ArrayList<>();
    private final List<BitSet> visitedWith = new ArrayList<>();
    private final IntList sentences = new IntArrayList();

    private ClusteredAnalogies(IdIndex ids, Visitor visitor) {
        context = ids.newReader();
        this.visitor = visitor;
    }

    /** Visits them all, the largest class first, and tells the current stage of progress of each analogy. */
    public static void forEach(IdIndex ids, Progress progress, Visitor visitor) {
        ClusteredAnalogies analogies = new ClusteredAnalogies(ids, visitor);
        try (ClusterCursor cursor =
                new ClusterCursor(analogies.context.index(), ClusterQuery.SHORT_SIDES, Progress.NONE)) {
            long lastClass = -1;
            for (int number = 1; cursor.next(); number++) {
                if (cursor.classNumber() != lastClass) {
                    lastClass = cursor.classNumber();
                    analogies.forgetClass();
                }
                progress.advance(analogies.visit(number, cursor));
            }
        }
    }

    private void forgetClass() {
        numbers = new Long2IntOpenHashMap();
        firsts.clear();
        visitedWith.clear();
        sentences.clear();
    }

    private long visit(int number, ClusterCursor cursor) {
        IntList pairs = new IntArrayList(2 * cursor.size());
        BitSet members = new BitSet();
        BitSet mirrors = new BitSet();
        boolean reordering = context.signature(cursor.first(0)) == context.signature(cursor.second(0));
        for (int i = 0; i < cursor.size(); i++) {
            pairs.add(cursor.first(i));
            pairs.add(cursor.second(i));
            members.set(numberOf(cursor.first(i), cursor.second(i)));
            if (reordering) {
                mirrors.set(numberOf(cursor.second(i), cursor.first(i)));
            }
        }
        visitor.cluster(number, pairs);
        Distance distance = context.scratch().fromA();
        int within = distance.from(context.tokenIds(cursor.first(0))).to(context.tokenIds(cursor.second(0)));
        long count = 0;
        for (int p = members.nextSetBit(0); p >= 0; p = members.nextSetBit(p + 1)) {
            BitSet fresh = (BitSet) members.clone();
            fresh.andNot(visitedWith.get(p));
            distance.from(firsts.get(p));
            for (int q = fresh.nextSetBit(p + 1); q >= 0; q = fresh.nextSetBit(q + 1)) {
                count += offer(p, q, within, distance.to(firsts.get(q))) ? 1 : 0;
            }
        }
        // A class of reorderings also holds B : A :: D : C, which is the same analogy.
        members.stream().forEach(p -> visitedWith.get(p).or(members));
        mirrors.stream().forEach(p -> visitedWith.get(p).or(mirrors));
        return count;
    }

    private boolean offer(int p, int q, int within, int across) {
        int a = sentences.getInt(2 * p);
        int b = sentences.getInt(2 * p + 1);
        int c = sentences.getInt(2 * q);
        int d = sentences.getInt(2 * q + 1);
        boolean here = context.isListed(within, across, a, b, c, d);
        if (here) {
            visitor.analogy(a, b, c, d);
        }
        return here;
    }

    private int numberOf(int first, int second) {
        return numbers.computeIfAbsent(IntPair.of(first, second), (long pair) -> {
            firsts.add(context.tokenIds(first));
            visitedWith.add(new BitSet());
            sentences.add(first);
            sentences.add(second);
            return firsts.size() - 1;
        });
    }
}
