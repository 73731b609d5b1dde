package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Signature;

/**
 * Which phrases of the translations mean the same. Two texts that differ only in {@code sick} and {@code ill} are a
 * <em>minimal pair</em> for those phrases. If both translate one sentence they are a <em>swap</em>, which speaks for
 * the phrases being synonyms. Every other minimal pair speaks against it. Thread-safe.
 */
final class Synonyms {
    /** Synonyms are swapped in this share of their minimal pairs, counting one more pair, so that 1 of 2 is too few. */
    private static final double SWAPPED_SHARE = 0.35;

    /** Synonyms are swapped once in so many uses of the rarer. Common words with several senses are swapped less. */
    private static final int USES_PER_SWAP = 50;

    /**
     * A source word with two senses gives a few swaps between words that are no synonyms, as "wrong" does for "faux" and
     * "mal". Their other uses then translate back differently. So unless the swaps are this many, or this
     * common among the uses of the rarer, the two must translate back this much alike.
     */
    private static final int CONVINCING_SWAPS = 5;

    private static final int CONVINCING_USES_PER_SWAP = 7;
    private static final double SAME_AGREEMENT = 0.45;
    /** Two words are related if they translate back this much alike. */
    private static final double RELATED_AGREEMENT = 0.1;

    /** A swap that is rarer than one in so many of both phrases' swaps is taken for a free translation. */
    private static final int STRAY_SWAP = 30;

    /** Only the first translations of a sentence are compared, since the work grows with their square. */
    private static final int MOST_TRANSLATIONS = 20;

    private final ParallelCorpus.Side texts;
    private final WordTranslations words;
    private final Object2IntMap<PhraseChange> swaps = new Object2IntOpenHashMap<>();
    private final Map<IntList, Set<IntList>> swappedWith = new HashMap<>();
    private final IntList[] textsWith;
    private final Map<IntList, LongSet> contexts = new ConcurrentHashMap<>();
    private final Map<PhraseChange, Long> minimalPairs = new ConcurrentHashMap<>();

    Synonyms(ParallelCorpus corpus, WordTranslations words) {
        this.words = words;
        texts = corpus.translations();
        textsWith = new IntList[texts.vocabulary().size()];
        Arrays.setAll(textsWith, word -> new IntArrayList(1));
        for (int text = 0; text < texts.size(); text++) {
            for (int word : texts.words(text)) {
                textsWith[word].add(text);
            }
        }
        countSwaps(corpus.sentences());
        Object2IntMap<IntList> totals = new Object2IntOpenHashMap<>();
        swaps.forEach((swap, count) -> totals.mergeInt(swap.removed(), count, Integer::sum));
        swaps.forEach((swap, count) -> {
            if (!swap.added().isEmpty()
                    && count * STRAY_SWAP >= Math.min(totals.getInt(swap.removed()), totals.getInt(swap.added()))) {
                swappedWith
                        .computeIfAbsent(swap.removed(), unused -> new HashSet<>())
                        .add(swap.added());
            }
        });
    }

    private void countSwaps(ParallelCorpus.Side sentences) {
        LongSet seen = new LongOpenHashSet();
        for (int id = 0; id < sentences.size(); id++) {
            IntList all = sentences.links(id);
            IntList first = all.subList(0, Math.min(all.size(), MOST_TRANSLATIONS));
            for (int x : first) {
                for (int y : first) {
                    PhraseChange swap = x == y ? null : PhraseChange.between(texts.words(x), texts.words(y));
                    if (swap != null && seen.add(IntPair.of(x, y))) {
                        swaps.mergeInt(swap, 1, Integer::sum);
                    }
                }
            }
        }
    }

    /** Whether there is good evidence that the phrases mean the same. */
    boolean areSame(IntList x, IntList y) {
        if (x.equals(y) || x.isEmpty() || y.isEmpty()) {
            return x.equals(y);
        }
        int swapped = swaps.getInt(new PhraseChange(x, y));
        if (swapped == 0 || swapped < SWAPPED_SHARE * (minimalPairs(x, y) + 1)) {
            return false;
        }
        int uses = Math.min(contextsOf(x).size(), contextsOf(y).size());
        boolean convincing = swapped >= CONVINCING_SWAPS || swapped * CONVINCING_USES_PER_SWAP >= uses;
        return swapped * USES_PER_SWAP >= uses && (convincing || agreement(x, y) >= SAME_AGREEMENT);
    }

    /** Whether they mean the same or never compete for one place, as {@code not} and {@code don't} never do. */
    boolean neverContrast(IntList x, IntList y) {
        return x.isEmpty() || y.isEmpty() || areSame(x, y) || minimalPairs(x, y) == 0;
    }

    /** How often a word occurs. */
    int uses(int word) {
        return textsWith[word].size();
    }

    /** Whether translators put one for the other. */
    boolean areSwapped(IntList x, IntList y) {
        return !x.isEmpty() && swappedWith.getOrDefault(x, Set.of()).contains(y);
    }

    /** Whether there is any sign that one might pass for the other. */
    boolean areRelated(IntList x, IntList y) {
        return !Collections.disjoint(x, y)
                || areSwapped(x, y)
                || !Collections.disjoint(swappedWith.getOrDefault(x, Set.of()), swappedWith.getOrDefault(y, Set.of()))
                || agreement(x, y) >= RELATED_AGREEMENT;
    }

    /** How alike the closest words of two phrases translate back. */
    private double agreement(IntList x, IntList y) {
        double best = 0;
        for (int one : x) {
            for (int other : y) {
                best = Math.max(best, words.agreement(one, other));
            }
        }
        return best;
    }

    private long minimalPairs(IntList x, IntList y) {
        return minimalPairs.computeIfAbsent(new PhraseChange(x, y), unused -> sharedContexts(x, y));
    }

    private long sharedContexts(IntList x, IntList y) {
        LongSet one = contextsOf(x);
        LongSet other = contextsOf(y);
        return one.size() <= other.size()
                ? one.longStream().filter(other::contains).count()
                : other.longStream().filter(one::contains).count();
    }

    /** A hash of each text that holds the phrase, with a gap in the phrase's place. */
    private LongSet contextsOf(IntList phrase) {
        return contexts.computeIfAbsent(phrase, unused -> {
            LongSet found = new LongOpenHashSet();
            int[] wanted = phrase.toIntArray();
            int rarest = Collections.min(phrase, Comparator.comparingInt(word -> textsWith[word].size()));
            for (int text : textsWith[rarest]) {
                int[] all = texts.words(text);
                for (int at = 0; at + wanted.length <= all.length; at++) {
                    if (Arrays.equals(all, at, at + wanted.length, wanted, 0, wanted.length)) {
                        found.add(hashAround(all, at, wanted.length));
                    }
                }
            }
            return found;
        });
    }

    private static long hashAround(int[] text, int gap, int length) {
        long hash = Signature.mix(gap + 1L);
        for (int i = 0; i < text.length; i++) {
            if (i < gap || i >= gap + length) {
                hash = Signature.mix(hash + text[i]);
            }
        }
        return hash;
    }
}
