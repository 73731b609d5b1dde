package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.pairs.EditPairs;
import org.analogyindex.searcher.internal.pairs.PairFinder;

/** Rebuilds whole classes, long sides included, from all the pairs of their edit. */
final class WholeRatioClasses {
    private static final Comparator<RatioClass> LARGEST_FIRST =
            Comparator.comparingInt(pairs -> -pairs.unorderedSize());

    private WholeRatioClasses() {}

    /** The classes of an edit or a pattern, in the direction in which it was written. */
    static Queue<RatioClass> ofEdit(IdReader context, String edit) {
        List<RatioClass> classes = new ArrayList<>();
        new PairFinder(context).matching(edit).forEach(pairs -> classes.addAll(of(context, pairs)));
        classes.sort(LARGEST_FIRST);
        return new ArrayDeque<>(classes);
    }

    /** The classes that may hold an analogy of a sentence, under either of its ratios. */
    static Queue<RatioClass> around(IdReader context, int sentence, Progress progress) {
        int[] neighbours = neighbours(context, sentence);
        progress.stage("Rebuilding classes", neighbours.length);
        int[] own = context.tokenIds(sentence);
        PairFinder finder = new PairFinder(context);
        Set<TokenEdit> seen = new HashSet<>();
        List<RatioClass> classes = new ArrayList<>();
        for (int other : neighbours) {
            Deadline.check();
            TokenEdit difference = TokenEdit.between(own, context.tokenIds(other));
            if (!seen.contains(difference.mirrored()) && seen.add(difference)) {
                classes.addAll(of(context, finder.pairsOf(difference)));
            }
            progress.advance(1);
        }
        classes.sort(LARGEST_FIRST);
        return new ArrayDeque<>(classes);
    }

    /** Each B and C of the analogies that have the sentence as A, among others. */
    private static int[] neighbours(IdReader context, int sentence) {
        IntStream.Builder found = IntStream.builder();
        context.forEachSide(sentence, side -> {
            found.add(side.partner());
            return context.forEachPairLike(side, (first, second) -> {
                found.add(first);
                return true;
            });
        });
        return found.build().filter(id -> id != sentence).sorted().distinct().toArray();
    }

    /** The classes of an edit that have more than one pair: one for each distance. */
    private static List<RatioClass> of(IdReader context, EditPairs pairs) {
        boolean bothWays = pairs.edit().isZero();
        Map<Integer, RatioClass> byDistance = new TreeMap<>();
        for (int i = 0; i < pairs.size(); i++) {
            RatioClass home =
                    byDistance.computeIfAbsent(pairs.distance(i), distance -> new RatioClass(distance, bothWays));
            int[] x = context.tokenIds(pairs.first(i));
            int[] y = context.tokenIds(pairs.second(i));
            home.add(pairs.first(i), x, pairs.second(i), y);
            if (bothWays) {
                home.add(pairs.second(i), y, pairs.first(i), x);
            }
        }
        return byDistance.values().stream()
                .filter(each -> each.unorderedSize() > 1)
                .toList();
    }
}
