package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.find.Lexicon;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.store.internal.sentences.IndexStore;

/**
 * Finds the pairs whose edit has at most four tokens, among them some that it must add or remove. A <em>holder</em> is a
 * sentence with those tokens. Without them, it differs from its partner by at most three. So the holders are filed in
 * {@link NearBags}, and one pass over the corpus, on all cores, meets all their partners.
 */
final class SmallEditSearch {
    private static final int SAMPLE = 20_000;

    /** The partners that one thread takes at a time. */
    private static final int PART = 4096;

    private final QueryContext context;
    private final EditFilter filter;
    private final boolean holdersSecond;
    private final int maxTokens;
    private final Lexicon lexicon;
    private final NearBags near;

    /** The token ids of each holder, and of each partner that has been paired. */
    private final int[][] tokensOf;

    private final BitSet partners = new BitSet();
    private final AtomicInteger found = new AtomicInteger();

    // For each part: its pairs, and those of them that have the smallest edits.
    private final long[][] pairs;
    private final long[][] smallest;

    private SmallEditSearch(QueryContext context, EditFilter filter) {
        this.context = context;
        this.filter = filter;
        holdersSecond = !filter.adds().isEmpty();
        maxTokens = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        lexicon = new Lexicon(context);
        tokensOf = new int[context.store().size()][];
        pairs = new long[tokensOf.length / PART + 1][];
        smallest = new long[pairs.length][];
        near = new NearBags(sampleFrequencies());
    }

    /** The pairs of every small edit that a filter accepts. It must name something that is added or removed. */
    static FoundPairs run(QueryContext context, EditFilter filter) {
        SmallEditSearch search = new SmallEditSearch(context, filter);
        search.search();
        IndexStore store = context.store();
        int[][] tokens = search.tokensOf;
        List<long[]> smallest = List.of(search.smallest);
        List<long[]> all = List.of(search.pairs);
        return new FoundPairs(
                search.found.get(),
                () -> PairGrouper.sort(store, smallest, tokens),
                () -> PairGrouper.sort(store, all, tokens));
    }

    private void search() {
        IndexedTokens vocabulary = new IndexedTokens(context);
        forEachWanted(vocabulary, holdersSecond, wanted -> addHolders(vocabulary, wanted));
        near.seal();
        if (holdersSecond && !filter.removes().isEmpty()) {
            forEachWanted(
                    vocabulary,
                    false,
                    wanted -> IntStream.of(rarestOf(vocabulary, wanted)).forEach(partners::set));
        } else if (!near.isEmpty()) {
            partners.set(0, tokensOf.length);
        }
        int[] kinds = SmallEditJudge.kindsOfTokens(context, filter, lexicon);
        Parallel.run(Parallel.allCores(), pairs.length, () -> new Worker(kinds)::search);
    }

    /** Gives each list of tokens that the filter asks an edit to add, or each that it asks it to remove. */
    private void forEachWanted(IndexedTokens vocabulary, boolean added, Consumer<List<String>> visitor) {
        for (EditSide part : added ? filter.adds() : filter.removes()) {
            if (part.size() > EditQuery.SMALL_EDIT) {
                throw new BadInputException(
                        added ? "adds" : "removes",
                        part.size() + " tokens are too many to look for in edits of up to " + EditQuery.SMALL_EDIT,
                        Hint.of("give the whole edit with %s", Hint.option("edit")));
            } else if (part.patterns().isEmpty()) {
                visitor.accept(part.tokens());
            } else {
                vocabulary.forEachStem(part.patterns().get(0), stem -> visitor.accept(part.with(stem)));
            }
        }
    }

    private static int[] rarestOf(IndexedTokens vocabulary, List<String> tokens) {
        return Objects.requireNonNull(vocabulary.rarest(tokens)).sentences();
    }

    private int[] sampleFrequencies() {
        int[] frequencies = new int[lexicon.unknown() + 1];
        for (int sentence = 0; sentence < tokensOf.length; sentence += tokensOf.length / SAMPLE + 1) {
            for (int token : context.tokens().of(sentence)) {
                frequencies[token]++;
            }
        }
        return frequencies;
    }

    private void addHolders(IndexedTokens vocabulary, List<String> wanted) {
        if (wanted.size() > maxTokens) {
            return;
        }
        int[] ids = lexicon.ids(wanted);
        for (int sentence : rarestOf(vocabulary, wanted)) {
            int[] tokens = context.tokens().of(sentence);
            IntArrayList rest = new IntArrayList(tokens);
            for (int id : ids) {
                rest.rem(id);
            }
            if (rest.size() == tokens.length - ids.length) {
                near.add(sentence, rest.toIntArray(), maxTokens - ids.length);
                tokensOf[sentence] = tokens;
            }
        }
    }

    private final class Worker {
        private final QueryContext own = new QueryContext(context.store());
        private final SmallEditJudge judge;
        private final LongArrayList partPairs = new LongArrayList();
        private final LongArrayList partSmallest = new LongArrayList();

        /** For each holder, the last partner that it was compared with, plus one. */
        private final int[] compared = new int[tokensOf.length];

        Worker(int[] kinds) {
            judge = new SmallEditJudge(own, filter, kinds);
        }

        void search(int part) {
            partPairs.clear();
            partSmallest.clear();
            for (int partner = part * PART; partner < (part + 1) * PART; partner++) {
                if (partners.get(partner)) {
                    pair(partner);
                }
            }
            pairs[part] = partPairs.toLongArray();
            smallest[part] = partSmallest.toLongArray();
        }

        private void pair(int partner) {
            int before = partPairs.size();
            int[] tokens = tokensOf[partner] == null ? own.tokens().of(partner) : tokensOf[partner];
            near.forEachCandidate(tokens, holder -> compare(partner, tokens, holder));
            if (partPairs.size() > before) {
                tokensOf[partner] = tokens; // If other threads read it, it is a holder's, and so stays the same.
                SortedPairs.requireRoomFor(found.addAndGet(partPairs.size() - before));
            }
        }

        private void compare(int partner, int[] tokens, int holder) {
            if (compared[holder] == partner + 1) {
                return;
            }
            compared[holder] = partner + 1;
            int size = holdersSecond
                    ? judge.acceptedSize(partner, tokens, holder, tokensOf[holder])
                    : judge.acceptedSize(holder, tokensOf[holder], partner, tokens);
            if (size > 0) {
                long pair = holdersSecond ? SortedPairs.pair(partner, holder) : SortedPairs.pair(holder, partner);
                partPairs.add(pair);
                if (size <= FoundPairs.SMALLEST_EDITS) {
                    partSmallest.add(pair);
                }
            }
        }
    }
}
