package org.analogyindex.searcher.internal.pairs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/**
 * Finds the pairs whose edit has at most four tokens, among them some that it must add or remove. A sample first tells how
 * wide the query is. A narrow one is answered whole. A wide one can have billions of pairs, so it looks for the edits of
 * one token, then of two, and for the others only if its listing is read that far. Thread-safe.
 */
final class SmallEditSearch {
    /** A query that takes more work than finding so many pairs is wide. */
    static final long WIDE = 3_000_000;

    /** Filing a holder is as much work as finding so many pairs. */
    private static final int WORK_OF_A_BAG = 10;

    private static final int SAMPLED_HOLDERS = 1000;
    private static final int SAMPLED_PARTNERS = 10_000;

    // What every pass reads.
    final IdIndex index;
    final EditFilter filter;
    final List<WantedTokens> wanted;
    final boolean holdersSecond;
    final int[] frequencies;
    final int[] kinds;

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
        Supplier<FoundPairs> beyondOneToken = maxTokens <= 2
                ? this::whole
                : () -> new TieredPairs(2, () -> pass(2).sorted().byEdit(), this::whole, TieredPairs.NOT_COUNTED);
        return maxTokens == 1
                ? ofOneToken()
                : new TieredPairs(1, this::ofOneToken, beyondOneToken, TieredPairs.NOT_COUNTED);
    }

    private NearPairs pass(int tokens) {
        return new NearPairs(this, tokens, every(1, holders), every(1, partners));
    }

    /** An edit of one token is exact, so each holder is one lookup away from its partner. */
    private SortedPairs ofOneToken() {
        IdReader context = index.newReader();
        TokenTable tokens = context.tokenTable();
        PairFinder finder = new PairFinder(context);
        try (PairBudget budget = new PairBudget()) {
            SortedPairs.Builder found = new SortedPairs.Builder(budget);
            wanted.stream()
                    .flatMapToInt(WantedTokens::singleTokens)
                    .distinct()
                    .filter(token -> token < tokens.unknown())
                    .forEach(token -> {
                        TokenEdit insertion = TokenEdit.between(new int[0], new int[] {token});
                        TokenEdit edit = holdersSecond ? insertion : insertion.mirrored();
                        if (filter.accepts(edit, tokens)) {
                            found.add(finder.pairsOf(edit));
                        }
                    });
            return found.build();
        }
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
