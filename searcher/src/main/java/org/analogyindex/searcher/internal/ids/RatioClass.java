package org.analogyindex.searcher.internal.ids;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.PairDistances;
import org.analogyindex.store.internal.sentences.RatioKey;

/** Ordered pairs of sentences with one count difference and one distance, held in memory with their tokens. */
public final class RatioClass {
    private final int distance;
    private final boolean symmetric;
    private final IntArrayList ids = new IntArrayList(4);
    private final List<int[]> tokens = new ArrayList<>(4);

    /**
     * An empty class.
     *
     * @param symmetric whether it will hold each pair in both directions, as a class of reorderings does
     */
    public RatioClass(int distance, boolean symmetric) {
        this.distance = distance;
        this.symmetric = symmetric;
    }

    /** Reads the short sides stored under a key: one class, unless signatures matched by chance. */
    public static List<RatioClass> read(IdReader context, RatioKey key) {
        return split(
                context,
                key.distance(),
                key.isSymmetric(),
                visitor -> context.ratios().forEachPair(key, visitor::visit));
    }

    /**
     * Splits pairs that have one distance and one difference of signatures into exact classes.
     *
     * @param bothWays whether each pair is given in both directions, as it is when that difference is its own negative
     */
    public static List<RatioClass> split(
            IdReader context, int distance, boolean bothWays, Consumer<IdReader.PairVisitor> pairs) {
        List<RatioClass> classes = new ArrayList<>(1);
        pairs.accept((first, second) -> {
            int[] x = context.tokenIds(first);
            int[] y = context.tokenIds(second);
            RatioClass home = null;
            for (RatioClass known : classes) {
                if (context.scratch().countCheck().holds(known.firstTokens(0), known.secondTokens(0), x, y)) {
                    home = known;
                }
            }
            if (home == null) {
                // A symmetric key posts both directions. They are one class only if the counts really are equal.
                boolean reordering = bothWays && context.scratch().countCheck().holds(x, y, y, x);
                if (bothWays && !reordering && holdsMirror(context, classes, x, y)) {
                    return true;
                }
                home = new RatioClass(distance, reordering);
                classes.add(home);
            }
            home.add(first, x, second, y);
            return true;
        });
        return classes;
    }

    private static boolean holdsMirror(IdReader context, List<RatioClass> classes, int[] x, int[] y) {
        return classes.stream()
                .anyMatch(known ->
                        context.scratch().countCheck().holds(known.firstTokens(0), known.secondTokens(0), y, x));
    }

    /** Adds a pair, which the caller knows to belong. */
    public void add(int first, int[] firstTokens, int second, int[] secondTokens) {
        ids.add(first);
        ids.add(second);
        tokens.add(firstTokens);
        tokens.add(secondTokens);
    }

    /** Measures across the pairs, which it numbers in some order: {@code order} gives the pair of each number. */
    public PairDistances distances(IntUnaryOperator order, IdReader context) {
        int[][] firsts = new int[size()][];
        int[][] seconds = new int[size()][];
        for (int i = 0; i < firsts.length; i++) {
            firsts[i] = firstTokens(order.applyAsInt(i));
            seconds[i] = secondTokens(order.applyAsInt(i));
        }
        return new PairDistances(
                firsts, seconds, context.scratch().fromA(), context.scratch().fromB());
    }

    /**
     * Whether two pairs form an analogy that is listed here: not under its other ratio, nor as its mirror image.
     *
     * @param across the distance that both their first and their second sentences have, or {@link PairDistances#UNEQUAL}
     */
    public boolean lists(int left, int right, int across, IdReader context) {
        return across != PairDistances.UNEQUAL
                && context.isListed(distance, across, first(left), second(left), first(right), second(right))
                && (!symmetric || ListedForm.isBeforeMirror(first(left), second(left), first(right), second(right)));
    }

    /** Whether the ratio reads best as it is, and not mirrored: from the shorter sentence, or else from the earliest. */
    public boolean readsForward() {
        int growth = secondTokens(0).length - firstTokens(0).length;
        int earliest = 0;
        for (int at = 1; growth == 0 && at < ids.size(); at++) {
            earliest = ids.getInt(at) < ids.getInt(earliest) ? at : earliest;
        }
        return growth >= 0 && earliest % 2 == 0;
    }

    /** The number of pairs, a pair and its mirror image counting as one. */
    public int unorderedSize() {
        return symmetric ? size() / 2 : size();
    }

    public int distance() {
        return distance;
    }

    /** Whether the class is its own mirror image, and so holds each pair in both directions. */
    public boolean isSymmetric() {
        return symmetric;
    }

    /** The number of ordered pairs. */
    public int size() {
        return ids.size() / 2;
    }

    public int first(int pair) {
        return ids.getInt(2 * pair);
    }

    public int second(int pair) {
        return ids.getInt(2 * pair + 1);
    }

    public int[] firstTokens(int pair) {
        return tokens.get(2 * pair);
    }

    public int[] secondTokens(int pair) {
        return tokens.get(2 * pair + 1);
    }
}
