package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/**
 * Finds the pairs whose edit has at most four tokens, among them some that it must add or remove. A <em>holder</em> is a
 * sentence with those tokens. Without them, it differs from its partner by at most three. So the holders are filed in
 * {@link NearBags}, and one pass over the corpus, on all cores, meets all their partners.
 */
final class SmallEditSearch {
    private static final int SAMPLE = 20_000;

    /** The partners that one thread takes at a time. */
    private static final int PART = 4096;

    /** Holders of more tokens have few pairs. */
    private static final int LONG_SENTENCE = 16;

    private final IdReader context;
    private final EditFilter filter;
    private final boolean holdersSecond;
    private final int maxTokens;
    private final TokenTable vocabulary;
    private final NearBags near;

    /** The token ids of each holder, and of each partner that has been paired. */
    private final int[][] tokensOf;

    private final BitSet partners = new BitSet();
    private final PairBudget found;

    // For each part: its pairs, and those of them that have the smallest edits.
    private final long[][] pairs;
    private final long[][] smallest;

    // The holders' sentences and tokens, the shortest first.
    private int[] holders = {};
    private int[][] holderTokens = {};

    /** A holder without the wanted tokens, and how many more tokens may change. */
    @SuppressWarnings("ArrayRecordComponent") // Bags are never compared.
    private record Bag(int sentence, int[] rest, int allowance) {}

    private SmallEditSearch(IdReader context, EditFilter filter, PairBudget found) {
        this.context = context;
        this.filter = filter;
        this.found = found;
        holdersSecond = !filter.adds().isEmpty();
        maxTokens = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        vocabulary = context.tokenTable();
        tokensOf = new int[context.index().size()][];
        pairs = new long[tokensOf.length / PART + 1][];
        smallest = new long[pairs.length][];
        near = new NearBags(sampleFrequencies());
    }

    /** The pairs of every small edit that a filter accepts. It must name something that is added or removed. */
    static FoundPairs run(IdReader context, EditFilter filter, PairBudget found) {
        SmallEditSearch search = new SmallEditSearch(context, filter, found);
        search.search();
        IdIndex index = context.index();
        int[][] tokens = search.tokensOf;
        List<long[]> smallest = List.of(search.smallest);
        List<long[]> all = List.of(search.pairs);
        return new FoundPairs(
                found.pairs(),
                () -> PairGrouper.sort(index, smallest, tokens),
                () -> PairGrouper.sort(index, all, tokens));
    }

    private void search() {
        List<Bag> bags = new ArrayList<>();
        forEachWanted(holdersSecond, wanted -> addHolders(wanted, bags));
        fileHolders(bags);
        if (holdersSecond && !filter.removes().isEmpty()) {
            forEachWanted(false, wanted -> IntStream.of(rarestOf(wanted)).forEach(partners::set));
        } else if (!bags.isEmpty()) {
            partners.set(0, tokensOf.length);
        }
        int[] kinds = SmallEditJudge.kindsOfTokens(vocabulary, filter);
        Parallel.run(Parallel.allCores(), pairs.length, () -> new Worker(kinds)::search);
    }

    /** Gives each list of tokens that the filter asks an edit to add, or each that it asks it to remove. */
    private void forEachWanted(boolean added, Consumer<int[]> visitor) {
        for (EditSide part : added ? filter.adds() : filter.removes()) {
            if (part.size() > EditQuery.SMALL_EDIT) {
                throw new BadInputException(
                        added ? "adds" : "removes",
                        part.size() + " tokens are too many to look for in edits of up to " + EditQuery.SMALL_EDIT,
                        Hint.of("give the whole edit with %s", Hint.option("edit")));
            } else if (part.patterns().isEmpty()) {
                visitor.accept(vocabulary.ids(part.tokens()));
            } else {
                part.patterns().get(0).forEachStem(vocabulary, stem -> visitor.accept(vocabulary.ids(part.with(stem))));
            }
        }
    }

    private int[] rarestOf(int[] tokens) {
        return vocabulary.holders(vocabulary.rarest(tokens));
    }

    private int[] sampleFrequencies() {
        int[] frequencies = new int[vocabulary.unknown() + 1];
        for (int sentence = 0; sentence < tokensOf.length; sentence += tokensOf.length / SAMPLE + 1) {
            for (int token : context.tokenIds(sentence)) {
                frequencies[token]++;
            }
        }
        return frequencies;
    }

    private void addHolders(int[] wanted, List<Bag> bags) {
        if (wanted.length > maxTokens) {
            return;
        }
        for (int sentence : rarestOf(wanted)) {
            int[] tokens = context.tokenIds(sentence);
            int[] rest = Multisets.minus(tokens, wanted);
            if (rest.length == tokens.length - wanted.length) {
                bags.add(new Bag(sentence, rest, maxTokens - wanted.length));
                tokensOf[sentence] = tokens;
            }
        }
    }

    /** Nearly all pairs are of short sentences, so those are put side by side, where they stay in the cache. */
    private void fileHolders(List<Bag> bags) {
        int[] distinct = IntStream.range(0, tokensOf.length)
                .filter(sentence -> tokensOf[sentence] != null)
                .toArray();
        holders = CountingSort.of(
                        distinct.length,
                        i -> distinct[i],
                        LONG_SENTENCE + 1,
                        sentence -> Math.min(LONG_SENTENCE, tokensOf[sentence].length))
                .sorted();
        holderTokens = new int[holders.length][];
        int[] numbers = new int[tokensOf.length];
        for (int holder = 0; holder < holders.length; holder++) {
            numbers[holders[holder]] = holder;
            holderTokens[holder] = tokensOf[holders[holder]].clone();
        }
        bags.forEach(bag -> near.add(numbers[bag.sentence()], bag.rest(), bag.allowance()));
        near.seal();
    }

    private final class Worker {
        private final IdReader own = context.index().newReader();
        private final SmallEditJudge judge;

        /** For each holder, the last partner that it was compared with, plus one. */
        private final int[] compared = new int[holders.length];

        Worker(int[] kinds) {
            judge = new SmallEditJudge(own.tokenTable(), filter, kinds);
        }

        void search(int part) {
            LongArrayList all = new LongArrayList();
            LongArrayList ofSmallest = new LongArrayList();
            for (int partner = part * PART; partner < (part + 1) * PART; partner++) {
                if (partners.get(partner)) {
                    pair(partner, all, ofSmallest);
                }
            }
            pairs[part] = all.toLongArray();
            smallest[part] = ofSmallest.toLongArray();
        }

        private void pair(int partner, LongArrayList all, LongArrayList ofSmallest) {
            int before = all.size();
            int[] tokens = own.tokenIds(partner);
            near.forEachCandidate(tokens, holder -> {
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
            int first = holdersSecond ? partner : holders[holder];
            int second = holdersSecond ? holders[holder] : partner;
            int size = holdersSecond
                    ? judge.acceptedSize(tokens, holderTokens[holder])
                    : judge.acceptedSize(holderTokens[holder], tokens);
            if (size > 0) {
                all.add(IntPair.of(first, second));
                if (size <= FoundPairs.SMALLEST_EDITS) {
                    ofSmallest.add(IntPair.of(first, second));
                }
            }
        }
    }
}
