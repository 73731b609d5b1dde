package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.analogyindex.core.internal.IntPair;

/** The places of runs of words in a corpus, sorted by the word before and the word after. Thread-safe. */
final class Neighbours {
    final WordCorpus corpus;

    private final Map<IntList, Places> known = new ConcurrentHashMap<>();

    Neighbours(WordCorpus corpus) {
        this.corpus = corpus;
    }

    /** Two words as one key. */
    static long of(int before, int after) {
        return IntPair.of(before, after);
    }

    /** The key of the words around so many at a place. */
    static long of(int[] row, int place, int length) {
        return of(row[place - 1], row[place + length]);
    }

    /** Where these words stand. */
    Places around(IntList words) {
        return known.computeIfAbsent(words, key -> new Places(corpus, words.toIntArray()));
    }

    /** The places of one run of words. Those that have the same neighbours form a chain. */
    static final class Places {
        private static final int END = -1;

        private final int[] places;
        private final int[] next;
        private final Long2IntMap first = new Long2IntOpenHashMap();

        private Places(WordCorpus corpus, int[] words) {
            places = corpus.placesOf(words).toIntArray();
            next = new int[places.length];
            first.defaultReturnValue(END);
            for (int i = places.length - 1; i >= 0; i--) {
                next[i] = first.put(of(corpus.row, places[i], words.length), i);
            }
        }

        /** The key of each two words that stand around the run. The set must not be changed. */
        LongSet neighbours() {
            return first.keySet();
        }

        /** The first place between two of its {@link #neighbours}. */
        int firstBetween(long neighbours) {
            return places[first.get(neighbours)];
        }

        void forEachBetween(long neighbours, IntConsumer action) {
            for (int i = first.get(neighbours); i != END; i = next[i]) {
                action.accept(places[i]);
            }
        }
    }
}
