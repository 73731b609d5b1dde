package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Comparator;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.searcher.internal.query.QueryContext;

/**
 * Finds sentences of the same split that are a few tokens away from one, with no encoder, so that none is favoured. It
 * looks among the sentence's partners in short sides, and the sentences that have one of its rarest tokens.
 */
final class NearbySentences {
    private static final int RARE_TOKENS = 3;
    private static final int POSTINGS = 2000;
    private static final int LOOKED_AT = 200;

    /** Enough to leave two once A, B and C are taken out. */
    private static final int KEPT = 5;

    private final QueryContext context;
    private final Split[] splitOf;
    private final Distance distance;
    private final Int2ObjectMap<IntList> known = new Int2ObjectOpenHashMap<>();

    NearbySentences(QueryContext context, Split[] splitOf) {
        this.context = context;
        this.splitOf = splitOf;
        distance = new Distance(context.store().manifest().tokenIds());
    }

    /** The nearest first. None is a reordering of the sentence, so none is an answer where the sentence is. */
    IntList of(int sentence) {
        return known.computeIfAbsent(sentence, (int unused) -> find(sentence));
    }

    private IntList find(int sentence) {
        IntSet candidates = new IntOpenHashSet();
        context.ratios().forEachSide(sentence, side -> {
            if (splitOf[side.partner()] == splitOf[sentence]) {
                candidates.add(side.partner());
            }
            return candidates.size() < LOOKED_AT;
        });
        context.tokenTexts(sentence).stream()
                .distinct()
                .sorted(Comparator.comparingInt(context.tokens()::sentenceCount))
                .limit(RARE_TOKENS)
                .forEach(token -> IntList.of(context.tokens().sentencesWith(token, POSTINGS))
                        .intStream()
                        .filter(other -> splitOf[other] == splitOf[sentence])
                        .limit(LOOKED_AT)
                        .forEach(candidates::add));
        long signature = context.signatures().of(sentence);
        int[] tokens = context.tokens().of(sentence);
        distance.from(tokens);
        return IntList.of(candidates
                .intStream()
                .sorted()
                .filter(other -> context.signatures().of(other) != signature)
                .mapToLong(other -> remoteness(tokens.length, context.tokens().of(other)) << 32 | other)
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
