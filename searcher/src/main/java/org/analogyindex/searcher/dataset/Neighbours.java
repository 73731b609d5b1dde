package org.analogyindex.searcher.dataset;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Comparator;
import org.analogyindex.core.formal.Distance;
import org.analogyindex.searcher.lookup.Lookup;

/**
 * Finds sentences of the same split that are a few tokens away from one, with no encoder, so that none is favoured. It
 * looks among the sentence's partners in short sides, and the sentences that have one of its rarest tokens.
 */
final class Neighbours {
    private static final int RARE_TOKENS = 3;
    private static final int POSTINGS = 2000;
    private static final int LOOKED_AT = 200;

    /** Enough to leave two once A, B and C are taken out. */
    private static final int KEPT = 5;

    private final Lookup lookup;
    private final Split[] splitOf;
    private final Distance distance;
    private final Int2ObjectMap<IntList> known = new Int2ObjectOpenHashMap<>();

    Neighbours(Lookup lookup, Split[] splitOf) {
        this.lookup = lookup;
        this.splitOf = splitOf;
        distance = new Distance(lookup.store().manifest().tokenIds());
    }

    /** The nearest first. None is a reordering of the sentence, so none is an answer where the sentence is. */
    IntList of(int sentence) {
        return known.computeIfAbsent(sentence, (int unused) -> find(sentence));
    }

    private IntList find(int sentence) {
        IntSet candidates = new IntOpenHashSet();
        lookup.ratios().forEachSide(sentence, side -> {
            if (splitOf[side.partner()] == splitOf[sentence]) {
                candidates.add(side.partner());
            }
            return candidates.size() < LOOKED_AT;
        });
        lookup.tokenTexts(sentence).stream()
                .distinct()
                .sorted(Comparator.comparingInt(lookup.tokens()::sentenceCount))
                .limit(RARE_TOKENS)
                .forEach(token -> IntList.of(lookup.tokens().sentencesWith(token, POSTINGS))
                        .intStream()
                        .filter(other -> splitOf[other] == splitOf[sentence])
                        .limit(LOOKED_AT)
                        .forEach(candidates::add));
        long signature = lookup.signatures().of(sentence);
        int[] tokens = lookup.tokens().of(sentence);
        distance.from(tokens);
        return IntList.of(candidates
                .intStream()
                .sorted()
                .filter(other -> lookup.signatures().of(other) != signature)
                .mapToLong(other -> remoteness(tokens.length, lookup.tokens().of(other)) << 32 | other)
                .sorted()
                .limit(KEPT)
                .mapToInt(packed -> (int) packed)
                .toArray());
    }

    /** The distance as a share of both lengths, in millionths. By distance alone, any two short sentences are near. */
    private long remoteness(int length, int[] other) {
        return 1_000_000L * distance.to(other) / (length + other.length);
    }
}
