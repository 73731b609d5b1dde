package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The places of runs of words in a corpus, sorted by the word before and the word after. Thread-safe. */
final class Neighbours {
    final WordCorpus corpus;

    private final Map<IntList, Long2ObjectMap<IntList>> known = new ConcurrentHashMap<>();

    Neighbours(WordCorpus corpus) {
        this.corpus = corpus;
    }

    /** Two words as one key. */
    static long of(int before, int after) {
        return (long) before << Integer.SIZE | Integer.toUnsignedLong(after);
    }

    /** The key of the words around so many at a place. */
    static long of(int[] row, int place, int length) {
        return of(row[place - 1], row[place + length]);
    }

    /** For each two words that stand around these, the places where they do, in order. It must not be changed. */
    Long2ObjectMap<IntList> around(IntList words) {
        return known.computeIfAbsent(words, key -> {
            Long2ObjectMap<IntList> places = new Long2ObjectOpenHashMap<>();
            corpus.placesOf(words.toIntArray())
                    .forEach(place -> places.computeIfAbsent(
                                    of(corpus.row, place, words.size()), unused -> new IntArrayList(1))
                            .add(place));
            return places;
        });
    }
}
