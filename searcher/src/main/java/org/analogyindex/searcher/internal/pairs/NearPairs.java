package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;

/**
 * One pass of a {@link SmallEditSearch}. Without the wanted tokens, a holder differs from its partner by at most three. So
 * the holders are filed in {@link NearBags}, and each partner, on any core, meets there all that are near it.
 */
final class NearPairs {
    /** The most tokens of an edit whose pairs are sorted first. */
    private static final int SMALLEST_EDITS = 2;

    /** The partners that one thread takes at a time. */
    private static final int PART = 4096;

    /** Holders of more tokens have few pairs. */
    private static final int LONG_SENTENCE = 16;

    private final SmallEditSearch search;
    private final int maxTokens;
    private final NearBags near;
    private final PairBudget found = new PairBudget();

    /** The token ids of each holder, and of each partner that has been paired. */
    private final int[][] tokensOf;

    // The holders' sentences and tokens, the shortest first.
    private final int[] holders;
    private final int[][] holderTokens;

    // For each part: its pairs, and those of them that have the smallest edits.
    private final long[][] pairs;
    private final long[][] smallest;

    /** Finds the pairs between some holders and some partners whose edits have at most so many tokens. */
    NearPairs(SmallEditSearch search, int maxTokens, int[] unsortedHolders, int[] partners) {
        this.search = search;
        this.maxTokens = maxTokens;
        tokensOf = new int[search.index.size()][];
        IdReader reader = search.index.newReader();
        for (int sentence : unsortedHolders) {
            tokensOf[sentence] = reader.tokenIds(sentence);
        }
        // Nearly all pairs are of short sentences, so those are put side by side, where they stay in the cache.
        holders = CountingSort.of(
                        unsortedHolders.length,
                        i -> unsortedHolders[i],
                        LONG_SENTENCE + 1,
                        sentence -> Math.min(LONG_SENTENCE, tokensOf[sentence].length))
                .sorted();
        holderTokens = new int[holders.length][];
        near = new NearBags(search.frequencies);
        for (int holder = 0; holder < holders.length; holder++) {
            file(holder);
        }
        near.seal();
        pairs = new long[partners.length / PART + 1][];
        smallest = new long[pairs.length][];
        try (found) {
            Parallel.run(Parallel.allCores(), pairs.length, () -> new Worker(partners)::search);
        }
    }

    int size() {
        return found.pairs();
    }

    /** How many bags were filed. A holder has one for each way to take the wanted tokens out of it. */
    int bags() {
        return near.size();
    }

    /** The pairs, which are sorted only as far as they are read. */
    FoundPairs sorted() {
        // These names let all else of this object be freed.
        IdIndex index = search.index;
        int[][] tokens = tokensOf;
        List<long[]> ofSmallest = List.of(smallest);
        List<long[]> all = List.of(pairs);
        return new TieredPairs(
                SMALLEST_EDITS,
                () -> PairGrouper.sort(index, ofSmallest, tokens),
                () -> PairGrouper.sort(index, all, tokens),
                size());
    }

    private void file(int holder) {
        holderTokens[holder] = tokensOf[holders[holder]].clone();
        for (WantedTokens wanted : search.wanted) {
            int allowance = maxTokens - wanted.size() - (search.ofPartners == null ? 0 : search.ofPartners.fixedSize());
            if (allowance >= 0) {
                wanted.forEachRest(holders[holder], holderTokens[holder], rest -> near.add(holder, rest, allowance));
            }
        }
    }

    private final class Worker {
        private final int[] partners;
        private final IdReader own = search.index.newReader();
        private final SmallEditJudge judge = search.newJudge(own, maxTokens);

        /** For each holder, the last partner that it was compared with, plus one. */
        private final int[] compared = new int[holders.length];

        Worker(int[] partners) {
            this.partners = partners;
        }

        void search(int part) {
            LongArrayList all = new LongArrayList();
            LongArrayList ofSmallest = new LongArrayList();
            for (int i = part * PART; i < Math.min(partners.length, (part + 1) * PART); i++) {
                pair(partners[i], all, ofSmallest);
            }
            pairs[part] = all.toLongArray();
            smallest[part] = ofSmallest.toLongArray();
        }

        private void pair(int partner, LongArrayList all, LongArrayList ofSmallest) {
            int before = all.size();
            int[] tokens = own.tokenIds(partner);
            int[] rest = search.ofPartners == null ? tokens : search.ofPartners.withoutFixed(partner, tokens);
            if (rest == null) {
                return;
            }
            near.forEachCandidate(rest, holder -> {
                if (compared[holder] != partner + 1) {
                    compared[holder] = partner + 1;
                    compare(partner, tokens, holder, all, ofSmallest);
                }
            });
            if (all.size() > before) {
                tokensOf[partner] = tokens;
                found.add(all.size() - before);
            }
        }

        private void compare(int partner, int[] tokens, int holder, LongArrayList all, LongArrayList ofSmallest) {
            boolean holdersSecond = search.holdersSecond;
            int size = holdersSecond
                    ? judge.acceptedSize(tokens, holderTokens[holder])
                    : judge.acceptedSize(holderTokens[holder], tokens);
            if (size > 0) {
                long pair = holdersSecond ? IntPair.of(partner, holders[holder]) : IntPair.of(holders[holder], partner);
                all.add(pair);
                if (size <= SMALLEST_EDITS) {
                    ofSmallest.add(pair);
                }
            }
        }
    }
}
