package org.analogyindex.searcher.internal.find;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.LastBags;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.pairs.CountingSort;

/**
 * The pairs of sentences X and D that may be B and D in an analogy S : B :: C : D.
 *
 * <p>In S : B :: C : D, all that B and C have beyond the tokens of S is in D, and D's rarest such token is in one of
 * them, say X. It is the rarest such token of X too. So only sentences that agree in that token are compared, and for
 * most pairs one operation on two 64-bit sketches of their tokens settles it. That takes one pass over the corpus,
 * however common the tokens of S are.
 *
 * <p>B and C also hold all of S between them. So the other of the two holds the tokens of S that X lacks. Most X lack most of
 * them, and few sentences hold so many: a small filter of their signatures, which fits the cache, rules out nearly every pair.
 */
final class ContainedPairs {
    private static final int SENTENCES_IN_A_PART = 1 << 14;
    private static final int SENTENCES_BETWEEN_CHECKS = 256;
    private static final int BYTES_IN_A_PAIR = 32;

    private final long signatureOfS;
    private final long[] signatureOf;
    private final int[] groupOf;
    private final long[] sketchOf;

    /** How many different tokens of S each sentence holds, of the first 64. */
    private final byte[] held;

    /** By the number that X holds, a test of the signatures that the third sentence may have. */
    private final LongPredicate[] mayBeThird;

    private final Groups asX;
    private final Groups asD;
    private volatile boolean stopped;

    /** Some sentences, group by group, and within a group by the number of bits in their sketches. */
    private final class Groups {
        final int[] sentences;
        final long[] sketches;
        final long[] signatures;
        final byte[] heldCounts;

        /** Where each group starts. Group 0 has no token beyond those of S, and group n + 1 has token n as its rarest. */
        final int[] starts;

        Groups(int[] ids, int groups) {
            int[] byBits = CountingSort.of(ids.length, i -> ids[i], Long.SIZE + 1, id -> Long.bitCount(sketchOf[id]))
                    .sorted();
            CountingSort byGroup = CountingSort.of(ids.length, i -> byBits[i], groups, id -> groupOf[id]);
            sentences = byGroup.sorted();
            starts = byGroup.starts();
            sketches = new long[ids.length];
            signatures = new long[ids.length];
            heldCounts = new byte[ids.length];
            for (int i = 0; i < ids.length; i++) {
                sketches[i] = sketchOf[sentences[i]];
                signatures[i] = signatureOf[sentences[i]];
                heldCounts[i] = held[sentences[i]];
            }
        }
    }

    ContainedPairs(IdReader context, int[] s, long signatureOfS) {
        this.signatureOfS = signatureOfS;
        Supplier<long[]> loading = Parallel.aside(Parallel.allCores(), context.index()::signatures);
        int size = context.index().size();
        int[] counts = context.tokenTable().counts();
        long[] bitOf = new long[counts.length];
        int[] distinct = Arrays.stream(s).distinct().toArray();
        for (int i = 0; i < distinct.length; i++) {
            counts[distinct[i]] = 0;
            bitOf[distinct[i]] = i < Long.SIZE ? 1L << i : 0;
        }
        groupOf = new int[size];
        sketchOf = new long[size];
        held = new byte[size];
        Parallel.run(Parallel.allCores(), (size - 1) / SENTENCES_IN_A_PART + 1, () -> {
            IdReader own = context.index().newReader();
            return part -> {
                for (int id = part * SENTENCES_IN_A_PART;
                        id < Math.min(size, (part + 1L) * SENTENCES_IN_A_PART);
                        id++) {
                    describe(id, own.tokenIds(id), counts, bitOf);
                }
            };
        });
        signatureOf = loading.get();
        int wanted = Math.min(Long.SIZE, distinct.length);
        Supplier<LongPredicate[]> filtering = Parallel.aside(Parallel.allCores(), () -> filtersOfThird(wanted));
        int[] all = new int[size];
        int most = 0;
        for (int id = 0; id < size; id++) {
            all[id] = id;
            most = Math.max(most, held[id]);
        }
        // X must hold as many tokens of S as the best sentence lacks, which leaves few X if S is long.
        int needed = wanted - most;
        asD = new Groups(all, counts.length + 1);
        asX = needed == 0
                ? asD
                : new Groups(Arrays.stream(all).filter(id -> held[id] >= needed).toArray(), counts.length + 1);
        mayBeThird = filtering.get();
    }

    private LongPredicate[] filtersOfThird(int wanted) {
        CountingSort byHeld = CountingSort.of(held.length, id -> id, wanted + 1, id -> held[id]);
        long[] sorted = new long[held.length];
        Arrays.setAll(sorted, at -> signatureOf[byHeld.sorted()[at]]);
        LastBags filters = new LastBags(sorted);
        LongPredicate[] tests = new LongPredicate[wanted + 1];
        Arrays.setAll(tests, heldByX -> filters.mayHoldFrom(byHeld.starts()[wanted - heldByX]));
        return tests;
    }

    /** Notes a sentence's group and sketch. The tokens of S have a count of 0. */
    private void describe(int id, int[] tokens, int[] counts, long[] bitOf) {
        long rarest = IntPair.of(Integer.MAX_VALUE, 0);
        long sketch = 0;
        long ofS = 0;
        for (int token : tokens) {
            if (counts[token] > 0) {
                rarest = Math.min(rarest, IntPair.of(counts[token], token + 1));
                sketch |= 1L << ((token * 0x9E3779B9) >>> 26);
            } else {
                ofS |= bitOf[token];
            }
        }
        groupOf[id] = IntPair.second(rarest);
        sketchOf[id] = sketch;
        held[id] = (byte) Long.bitCount(ofS);
    }

    /** Those X that have no token beyond those of S. */
    int[] withinS() {
        return Arrays.copyOf(asX.sentences, asX.starts[1]);
    }

    /** About how many sketches {@link #forEach} compares. */
    long comparisons() {
        long sum = 0;
        for (int group = 0; group + 1 < asD.starts.length; group++) {
            sum += ((long) asD.starts[group + 1] - asD.starts[group]) * (asX.starts[group + 1] - asX.starts[group]) / 2;
        }
        return sum;
    }

    /** Visits each X and D in a set order, on this thread, until the visitor returns false. All cores look for them. */
    void forEach(IdReader.PairVisitor visitor) {
        OrderedParts.overRange(asD.sentences.length, SENTENCES_IN_A_PART, this::pairsOf, pair -> BYTES_IN_A_PAIR)
                .forEach(
                        Parallel.allCores(),
                        pair -> stopped = stopped || !visitor.visit(IntPair.first(pair), IntPair.second(pair)));
    }

    /** The pairs whose D is in a range of places, as {@link IntPair}s. */
    private Stream<Long> pairsOf(int from, int to) {
        return Stream.of(from).mapMulti((first, pairs) -> {
            for (int at = first; at < to && !stopped; ) {
                int group = groupOf[asD.sentences[at]];
                int end = Math.min(to, asD.starts[group + 1]);
                searchGroup(group, at, end, pairs);
                at = end;
            }
        });
    }

    private void searchGroup(int group, int from, int to, Consumer<Long> pairs) {
        int[] found = new int[asX.starts[group + 1] - asX.starts[group]];
        int end = asX.starts[group];
        for (int at = from; at < to && !stopped; at++) {
            if (at % SENTENCES_BETWEEN_CHECKS == 0) {
                Deadline.check();
            }
            long sketch = asD.sketches[at];
            while (end < asX.starts[group + 1] && Long.bitCount(asX.sketches[end]) <= Long.bitCount(sketch)) {
                end++;
            }
            long sum = signatureOfS + asD.signatures[at];
            for (int i = within(sketch, asX.starts[group], end, found) - 1; i >= 0; i--) {
                int x = found[i];
                if (mayBeThird[asX.heldCounts[x]].test(sum - asX.signatures[x])
                        && asX.sentences[x] != asD.sentences[at]) {
                    pairs.accept(IntPair.of(asX.sentences[x], asD.sentences[at]));
                }
            }
        }
    }

    /** Finds the places in a range whose sketches have no bit that this one lacks, and returns their number. */
    private int within(long sketch, int from, int to, int[] found) {
        long[] all = asX.sketches;
        int count = 0;
        for (int i = from; i < to; i++) {
            if ((all[i] & ~sketch) == 0) {
                found[count++] = i;
            }
        }
        return count;
    }
}
