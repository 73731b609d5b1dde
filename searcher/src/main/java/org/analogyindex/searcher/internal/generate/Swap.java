package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.internal.IntPair;

/** Some words in a row, and those that take their place. Either may be none. The lists must not be changed. */
record Swap(IntList removed, IntList added) {
    /** What is left of two sentences once the start and the end that they share are cut off. */
    static Swap between(int[] a, int[] b) {
        int start = sharedStart(a, b);
        int end = 0;
        while (start + end < Math.min(a.length, b.length) && a[a.length - 1 - end] == b[b.length - 1 - end]) {
            end++;
        }
        return new Swap(
                new IntArrayList(a, start, a.length - start - end), new IntArrayList(b, start, b.length - start - end));
    }

    /** A swap must be shown by so many pairs. */
    static final int LEAST_SUPPORT = 2;

    /** A swap, and the pairs of sentences that show it: A, B, A, B and so on. */
    record Supported(Swap swap, IntList pairs) {
        int support() {
            return pairs.size() / 2;
        }
    }

    /** The swaps that enough of these pairs show, the commonest first. Neither side has more than so many words. */
    static List<Supported> shownBy(IntList pairs, WordCorpus corpus, int longestSide, int leastSupport) {
        Map<Swap, IntList> swaps = new LinkedHashMap<>();
        for (int at = 0; at < pairs.size(); at += 2) {
            Swap swap = between(corpus.words(pairs.getInt(at)), corpus.words(pairs.getInt(at + 1)));
            int longer = Math.max(swap.removed.size(), swap.added.size());
            if (longer > 0 && longer <= longestSide) {
                swaps.computeIfAbsent(swap, unused -> new IntArrayList(4)).addAll(pairs.subList(at, at + 2));
            }
        }
        return swaps.entrySet().stream()
                .filter(entry -> entry.getValue().size() >= 2 * leastSupport)
                .map(entry -> new Supported(entry.getKey(), shortestFirst(entry.getValue(), corpus)))
                .sorted(Comparator.comparingInt(swap -> -swap.support()))
                .toList();
    }

    /** A short pair is the clearest example, to a reader and to the lexicon. */
    private static IntList shortestFirst(IntList pairs, WordCorpus corpus) {
        long[] order = new long[pairs.size() / 2];
        Arrays.setAll(order, pair -> IntPair.of(corpus.length(pairs.getInt(2 * pair)), 2 * pair));
        Arrays.sort(order);
        IntList sorted = new IntArrayList(pairs.size());
        for (long entry : order) {
            sorted.add(pairs.getInt(IntPair.second(entry)));
            sorted.add(pairs.getInt(IntPair.second(entry) + 1));
        }
        return sorted;
    }

    /** How many words two sentences share at their start, which is where their swap is. */
    static int sharedStart(int[] a, int[] b) {
        int first = Arrays.mismatch(a, b);
        return first < 0 ? a.length : first;
    }

    /** A stretch of a row of words, with this swap made at a place in it. */
    int[] madeIn(int[] row, int from, int place, int to) {
        int[] words = new int[to - from - removed.size() + added.size()];
        int after = place + removed.size();
        System.arraycopy(row, from, words, 0, place - from);
        added.getElements(0, words, place - from, added.size());
        System.arraycopy(row, after, words, place - from + added.size(), to - after);
        return words;
    }
}
