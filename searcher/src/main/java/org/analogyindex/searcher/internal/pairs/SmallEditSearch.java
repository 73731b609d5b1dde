package org.analogyindex.searcher.internal.pairs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.pairs.EditQuery;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs whose edit has at most four tokens, among them some that it must add or remove. A sample first tells how
 * wide the query is. A narrow one is answered whole. A wide one can have billions of pairs, so it looks for the {@link
 * SmallestEdits} first, and for the others only if its listing is read that far. Thread-safe.
 */
final class SmallEditSearch {
    /** A query that takes more work than finding so many pairs is wide. */
    static final long WIDE = 3_000_000;

    /** Filing a holder is as much work as finding so many pairs. */
    private static final int WORK_OF_A_BAG = 10;

    private static final int SAMPLED_HOLDERS = 1000;
    private static final int SAMPLED_PARTNERS = 10_000;

    /** So many of the smallest edits are enough for the first pages. */
    static final int FIRST_EDITS = 100;

    // What every pass reads.
    final IdIndex index;
    final EditFilter filter;
    final List<WantedTokens> wanted;
    final boolean holdersSecond;
    final int[] frequencies;

    /** The fewest tokens that an edit of the query can have. */
    final int leastTokens;

    /** What every partner must have, if the query leaves no choice. */
    final @Nullable WantedTokens ofPartners;

    private final int[] kinds;
    private final Lazy<SmallestEdits> smallest;

    private final BitSet holders;
    private final BitSet partners;
    private final int maxTokens;
    private final long expectedPairs;
    private final long expectedWork;

    /** Takes a filter that names something that is added or removed. */
    SmallEditSearch(IdReader context, EditFilter filter) {
        this.filter = filter;
        index = context.index();
        maxTokens = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        List<WantedTokens> adds = WantedTokens.of(filter.adds(), "adds", context);
        List<WantedTokens> removes = WantedTokens.of(filter.removes(), "removes", context);
        BitSet firsts = WantedTokens.candidatesOf(removes);
        BitSet seconds = WantedTokens.candidatesOf(adds);
        // A holder costs more than a partner, so the far rarer side is held.
        holdersSecond = removes.isEmpty() || (!adds.isEmpty() && seconds.cardinality() / 4 <= firsts.cardinality());
        wanted = holdersSecond ? adds : removes;
        holders = holdersSecond ? seconds : firsts;
        partners = holdersSecond ? firsts : seconds;
        if ((adds.isEmpty() || removes.isEmpty()) && !holders.isEmpty()) {
            partners.set(0, index.size());
        }
        leastTokens = WantedTokens.leastSize(adds) + WantedTokens.leastSize(removes);
        List<WantedTokens> opposite = holdersSecond ? removes : adds;
        ofPartners = opposite.size() == 1 ? opposite.get(0) : null;
        if (leastTokens > maxTokens
                || (!opposite.isEmpty()
                        && wanted.stream().allMatch(part -> opposite.stream().allMatch(part::overlaps)))) {
            holders.clear();
            partners.clear();
        }
        smallest = new Lazy<>(() -> {
            BitSet either = (BitSet) holders.clone();
            either.or(partners);
            return new SmallestEdits(this, removes, adds, either);
        });
        kinds = SmallEditJudge.kindsOfTokens(context.tokenTable(), filter);
        frequencies = new int[kinds.length];
        Arrays.setAll(frequencies, context.tokenTable()::count);

        int holderStep = holders.cardinality() / SAMPLED_HOLDERS + 1;
        int partnerStep = partners.cardinality() / SAMPLED_PARTNERS + 1;
        NearPairs sample = new NearPairs(this, maxTokens, every(holderStep, holders), every(partnerStep, partners));
        expectedPairs = (long) sample.size() * holderStep * partnerStep;
        expectedWork = expectedPairs + (long) WORK_OF_A_BAG * sample.bags() * holderStep;
    }

    /** Whether the sample alone has shown that there is a pair. */
    boolean surelyMatches() {
        return expectedPairs > 0;
    }

    /** Whether any sentence may have the wanted tokens. */
    boolean mayMatch() {
        return !holders.isEmpty() && !partners.isEmpty();
    }

    boolean isWiderThan(long work) {
        return expectedWork > work;
    }

    /** All pairs, found at once. */
    FoundPairs whole() {
        PairBudget.refuseIfFarTooMany(expectedPairs);
        return pass(maxTokens).sorted();
    }

    /** The same pairs, found as they are read. */
    FoundPairs smallestFirst() {
        Supplier<FoundPairs> larger = leastTokens > 1 || maxTokens <= 2 || expectedPairs < WIDE / WORK_OF_A_BAG
                ? this::whole
                : () -> tier(2, () -> pass(2).sorted().byEdit(), this::whole);
        Supplier<SortedPairs> allSmallest = () -> smallest.get().ofCommonest(Integer.MAX_VALUE);
        return tier(
                leastTokens,
                () -> smallest.get().ofCommonest(FIRST_EDITS),
                () -> leastTokens == maxTokens ? allSmallest.get() : tier(leastTokens, allSmallest, larger));
    }

    SmallEditJudge newJudge(IdReader reader, int tokens) {
        return new SmallEditJudge(reader.tokenTable(), filter, kinds, tokens);
    }

    private static FoundPairs tier(int tokens, Supplier<SortedPairs> first, Supplier<FoundPairs> all) {
        return new TieredPairs(tokens, first, all, TieredPairs.NOT_COUNTED);
    }

    private NearPairs pass(int tokens) {
        return new NearPairs(this, tokens, every(1, holders), every(1, partners));
    }

    private static int[] every(int step, BitSet sentences) {
        int[] chosen = new int[(sentences.cardinality() + step - 1) / step];
        for (int i = 0, id = sentences.nextSetBit(0); id >= 0; id = sentences.nextSetBit(id + 1), i++) {
            if (i % step == 0) {
                chosen[i / step] = id;
            }
        }
        return chosen;
    }
}
