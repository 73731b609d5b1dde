package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which words share sentences. N-grams see only the words next to a swap, but a far one may depend on it too: "his" on
 * "he", "each other" on "they" and "yet" on "not". Such a word is much rarer in the company of the new words than in that
 * of the old, which shows in any language. Thread-safe.
 */
final class Company {
    /** A word that is so many times rarer with the new words belongs to the old ones. */
    private static final int RARER = 3;

    /** Fewer sentences than these tell nothing of how rare a word is. */
    private static final int FEWEST_SENTENCES = 20;

    /** How many sentences have some phrase, and how often each word stands in them. */
    private record Counts(int sentences, Int2IntMap ofWord) {}

    private static final Counts TOO_FEW = new Counts(0, Int2IntMaps.EMPTY_MAP);

    private final WordCorpus corpus;
    private final Map<Integer, BitSet> ofWords = new ConcurrentHashMap<>();
    private final Map<IntList, Counts> ofPhrases = new ConcurrentHashMap<>();

    Company(WordCorpus corpus) {
        this.corpus = corpus;
    }

    /** Whether the other words of a seed suit a swap at a place in it. One that the corpus lacks cannot speak against it. */
    boolean suits(Swap swap, WordCorpus seeds, int place) {
        int seed = seeds.sentenceAt(place);
        IntList kept = new IntArrayList(seeds.words(seed));
        int start = place - seeds.start(seed);
        kept.removeElements(start, start + swap.removed().size());
        kept.removeIf((int word) -> corpus.placesOf(word).length == 0);
        return hasMetAll(swap, kept) && !missesTheOldWords(swap, seeds.row[place - 1], kept);
    }

    /** A word that the sentence has already counts as a stranger: two of them are seldom right. */
    private boolean hasMetAll(Swap swap, IntList kept) {
        for (int i = 0; i < swap.added().size(); i++) {
            int added = swap.added().getInt(i);
            BitSet met = wordsWith(added);
            for (int at = 0; at < kept.size(); at++) {
                if (kept.getInt(at) == added || !met.get(kept.getInt(at))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean missesTheOldWords(Swap swap, int before, IntList kept) {
        Counts now = countsWith(before, swap.added());
        Counts old = now.sentences == 0 ? TOO_FEW : countsWith(before, swap.removed());
        for (int at = 0; at < kept.size() && old.sentences > 0; at++) {
            // One is taken off for the seed itself, and one added for the new sentence.
            double expected = (old.ofWord.get(kept.getInt(at)) - 1.0) / old.sentences * now.sentences;
            if (expected > RARER * (now.ofWord.get(kept.getInt(at)) + 1)) {
                return true;
            }
        }
        return false;
    }

    /** The words that stand in some sentence together with this one. */
    private BitSet wordsWith(int word) {
        return ofWords.computeIfAbsent(word, key -> {
            BitSet words = new BitSet();
            for (int place : corpus.placesOf(word)) {
                corpus.forEachWordBeside(place, words::set);
            }
            return words;
        });
    }

    /** The word before a phrase is part of it, since it tells a subject from an object. */
    private Counts countsWith(int before, IntList words) {
        IntList phrase = new IntArrayList(words);
        phrase.add(0, before);
        return ofPhrases.computeIfAbsent(phrase, key -> {
            IntList places = corpus.placesOf(phrase.toIntArray());
            if (places.size() < FEWEST_SENTENCES) {
                return TOO_FEW;
            }
            Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
            int skipped = before == WordCorpus.BOUNDARY ? 1 : 0;
            places.forEach((int place) -> corpus.forEachWordBeside(place + skipped, word -> counts.addTo(word, 1)));
            return new Counts(places.size(), counts);
        });
    }
}
