package org.analogyindex.searcher.internal.find;

import java.util.Arrays;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.pairs.CountingSort;

/**
 * The pairs of sentences X and D in which D may hold all of X, apart from the tokens of a sentence S.
 *
 * <p>In S : B :: C : D, all that B and C have beyond the tokens of S is in D, and D's rarest such token is in one of
 * them, say X. It is the rarest such token of X too. So only sentences that agree in that token are compared, and for
 * most pairs one operation on two 64-bit sketches of their tokens settles it. That takes one pass over the corpus,
 * however common the tokens of S are.
 */
final class ContainedPairs {
    private static final int SENTENCES_IN_A_PART = 1 << 14;

    /** The sentences, group by group, and within a group by the number of bits in their sketches. */
    private final int[] sentences;

    private final long[] sketches;

    /** Where each group starts. Group 0 has no token beyond those of S, and group n + 1 has token n as its rarest. */
    private final int[] starts;

    ContainedPairs(IdReader context, int[] s) {
        int size = context.index().size();
        int[] counts = context.tokenTable().counts();
        for (int token : s) {
            counts[token] = 0;
        }
        int[] groupOf = new int[size];
        long[] sketchOf = new long[size];
        Parallel.run(Parallel.allCores(), (size - 1) / SENTENCES_IN_A_PART + 1, () -> {
            IdReader own = context.index().newReader();
            return part -> {
                for (int id = part * SENTENCES_IN_A_PART;
                        id < Math.min(size, (part + 1L) * SENTENCES_IN_A_PART);
                        id++) {
                    describe(id, own.tokenIds(id), counts, groupOf, sketchOf);
                }
            };
        });
        int[] byBits = CountingSort.of(size, id -> id, Long.SIZE + 1, id -> Long.bitCount(sketchOf[id]))
                .sorted();
        CountingSort byGroup = CountingSort.of(size, i -> byBits[i], counts.length + 1, id -> groupOf[id]);
        sentences = byGroup.sorted();
        starts = byGroup.starts();
        sketches = new long[size];
        for (int i = 0; i < size; i++) {
            sketches[i] = sketchOf[sentences[i]];
        }
    }

    /** Notes a sentence's group and sketch. The tokens of S have a count of 0. */
    private static void describe(int id, int[] tokens, int[] counts, int[] groupOf, long[] sketchOf) {
        long rarest = IntPair.of(Integer.MAX_VALUE, 0);
        long sketch = 0;
        for (int token : tokens) {
            if (counts[token] > 0) {
                rarest = Math.min(rarest, IntPair.of(counts[token], token + 1));
                sketch |= 1L << ((token * 0x9E3779B9) >>> 26);
            }
        }
        groupOf[id] = IntPair.second(rarest);
        sketchOf[id] = sketch;
    }

    /** The sentences that have no token beyond those of S. */
    int[] withinS() {
        return Arrays.copyOf(sentences, starts[1]);
    }

    /** About how many sketches {@link #forEach} compares. */
    long comparisons() {
        long sum = 0;
        for (int group = 0; group + 1 < starts.length; group++) {
            long size = (long) starts[group + 1] - starts[group];
            sum += size * size / 2;
        }
        return sum;
    }

    /** Visits each X and D, until the visitor returns false. */
    void forEach(IdReader.PairVisitor visitor) {
        int[] found = new int[sentences.length];
        for (int group = 0; group + 1 < starts.length; group++) {
            int end = starts[group];
            for (int d = starts[group]; d < starts[group + 1]; d++) {
                if (end <= d) {
                    Deadline.check();
                }
                while (end < starts[group + 1] && Long.bitCount(sketches[end]) <= Long.bitCount(sketches[d])) {
                    end++;
                }
                for (int i = within(sketches[d], starts[group], end, found) - 1; i >= 0; i--) {
                    if (found[i] != d && !visitor.visit(sentences[found[i]], sentences[d])) {
                        return;
                    }
                }
            }
        }
    }

    /** Finds the places in a range whose sketches have no bit that this one lacks, and returns their number. */
    private int within(long sketch, int from, int to, int[] found) {
        long[] all = sketches;
        int count = 0;
        for (int i = from; i < to; i++) {
            if ((all[i] & ~sketch) == 0) {
                found[count++] = i;
            }
        }
        return count;
    }
}
