package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.internal.ids.IdReader;

/**
 * The pairs whose edit has nothing but what a query asks for. With the wanted tokens taken out, the two sentences of such a
 * pair have the same <em>rest</em>, so they are joined by its signature. The join counts each edit without listing its
 * pairs, which lets the commonest edits be had before millions of others. Thread-safe.
 */
final class SmallestEdits {
    /** The filter that keeps out the rests of only one sentence has so many bits for each sentence. */
    private static final int FILTER_BITS = 64;

    private final SmallEditSearch search;

    /** The signatures of the distinct bags of tokens that are taken out, with a number for each. */
    private final Long2IntMap bags = new Long2IntOpenHashMap();

    private final Side firsts;
    private final Side seconds;

    /** The first sentences' entries by their bag, and the second sentences' by their rest. */
    private final CountingSort byBag;

    private final CountingSort byRest;

    /** The first or the second sentences of the pairs. It has an entry for each way to take wanted tokens out of one. */
    private static final class Side {
        final List<WantedTokens> wanted;
        final IntArrayList sentences = new IntArrayList();
        final IntArrayList bags = new IntArrayList();
        final IntArrayList rests = new IntArrayList();

        /** The signature of each bag that can be taken out of the sentence that was read last. */
        final LongArrayList taken = new LongArrayList();

        Side(List<WantedTokens> parts) {
            int least = WantedTokens.leastSize(parts);
            wanted = parts.stream().filter(part -> part.size() == least).toList();
        }

        void read(int sentence, int[] tokens) {
            taken.clear();
            if (wanted.isEmpty()) {
                taken.add(0);
            }
            for (WantedTokens part : wanted) {
                part.addSignaturesTo(taken, sentence, tokens);
            }
        }
    }

    private interface EntryVisitor {
        void visit(int first, int second);
    }

    SmallestEdits(SmallEditSearch search, List<WantedTokens> removes, List<WantedTokens> adds, BitSet sentences) {
        this.search = search;
        firsts = new Side(removes);
        seconds = new Side(adds);
        int rests = addEntries(sentences);
        byBag = CountingSort.of(firsts.bags.size(), entry -> entry, bags.size(), firsts.bags::getInt);
        byRest = CountingSort.of(seconds.rests.size(), entry -> entry, rests, seconds.rests::getInt);
    }

    /** The pairs of so many of the commonest edits, and of those that are as common as the last. */
    SortedPairs ofCommonest(int edits) {
        int[] counts = new int[bags.size()];
        int least = edits == Integer.MAX_VALUE ? 1 : countAtRank(edits, counts);
        IdReader reader = search.index.newReader();
        SmallEditJudge judge = search.newJudge(reader, search.leastTokens);
        LongArrayList pairs = new LongArrayList();
        try (PairBudget budget = new PairBudget()) {
            for (int bag = 0; bag < counts.length; bag++) {
                int before = pairs.size();
                forEachMatch(bag, (first, second) -> counts[seconds.bags.getInt(second)]++);
                forEachMatch(bag, (first, second) -> {
                    int a = firsts.sentences.getInt(first);
                    int b = seconds.sentences.getInt(second);
                    // Signatures can match by chance, so the judge compares the tokens.
                    if (counts[seconds.bags.getInt(second)] >= least
                            && judge.acceptedSize(reader.tokenIds(a), reader.tokenIds(b)) > 0) {
                        pairs.add(IntPair.of(a, b));
                    }
                });
                forEachMatch(bag, (first, second) -> counts[seconds.bags.getInt(second)] = 0);
                budget.add(pairs.size() - before);
            }
            return PairGrouper.sort(search.index, pairs.toLongArray());
        }
    }

    /** How many pairs the edit of that rank has. The counts are zero before and after. */
    private int countAtRank(int rank, int[] counts) {
        IntHeapPriorityQueue largest = new IntHeapPriorityQueue(new int[rank]);
        for (int bag = 0; bag < counts.length; bag++) {
            forEachMatch(bag, (first, second) -> counts[seconds.bags.getInt(second)]++);
            forEachMatch(bag, (first, second) -> {
                int other = seconds.bags.getInt(second);
                if (counts[other] > largest.firstInt()) {
                    largest.dequeueInt();
                    largest.enqueue(counts[other]);
                }
                counts[other] = 0;
            });
        }
        return largest.firstInt();
    }

    /** Visits the entries with the same rest, of which the first lost this bag and the second another. */
    private void forEachMatch(int bag, EntryVisitor visitor) {
        Deadline.check();
        for (int i = byBag.starts()[bag]; i < byBag.starts()[bag + 1]; i++) {
            int first = byBag.sorted()[i];
            int rest = firsts.rests.getInt(first);
            for (int k = byRest.starts()[rest]; k < byRest.starts()[rest + 1]; k++) {
                if (seconds.bags.getInt(byRest.sorted()[k]) != bag) {
                    visitor.visit(first, byRest.sorted()[k]);
                }
            }
        }
    }

    /** Makes the entries whose rest another sentence may have too, and returns the number of their rests. */
    private int addEntries(BitSet sentences) {
        int mask = Integer.highestOneBit((int) Math.min(1 << 30, 2L * FILTER_BITS * search.index.size() + 1)) - 1;
        BitSet once = new BitSet(mask);
        BitSet twice = new BitSet(mask);
        IdReader reader = search.index.newReader();
        List<Side> sides = List.of(firsts, seconds);
        sentences.stream().forEach(sentence -> {
            long whole = read(sentence, reader);
            for (Side side : sides) {
                for (int i = 0; i < side.taken.size(); i++) {
                    int place = (int) (whole - side.taken.getLong(i)) & mask;
                    if (once.get(place)) {
                        twice.set(place);
                    }
                }
            }
            for (Side side : sides) {
                for (int i = 0; i < side.taken.size(); i++) {
                    once.set((int) (whole - side.taken.getLong(i)) & mask);
                }
            }
        });
        Long2IntMap rests = new Long2IntOpenHashMap();
        sentences.stream().forEach(sentence -> {
            long whole = read(sentence, reader);
            for (Side side : sides) {
                for (int i = 0; i < side.taken.size(); i++) {
                    long bag = side.taken.getLong(i);
                    if (twice.get((int) (whole - bag) & mask) && side.taken.indexOf(bag) == i) {
                        side.sentences.add(sentence);
                        side.bags.add(numberOf(bag, bags));
                        side.rests.add(numberOf(whole - bag, rests));
                    }
                }
            }
        });
        return rests.size();
    }

    /** Has both sides read a sentence, and returns its signature. */
    private long read(int sentence, IdReader reader) {
        int[] tokens = reader.tokenIds(sentence);
        firsts.read(sentence, tokens);
        seconds.read(sentence, tokens);
        return WantedTokens.signatureOf(tokens);
    }

    private static int numberOf(long signature, Long2IntMap numbers) {
        return numbers.computeIfAbsent(signature, (long unused) -> numbers.size());
    }
}
