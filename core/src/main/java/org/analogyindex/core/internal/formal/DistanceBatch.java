package org.analogyindex.core.internal.formal;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The distances from any sentence to all of a fixed list, many times faster than one {@link Distance} after another.
 *
 * <p>It runs the recurrence of {@link Distance} for the whole list side by side, with one machine word for each listed
 * sentence. A token changes only the words of the sentences that hold it. So a rare token visits just those, and a
 * common one runs a plain loop over all, which the compiler turns into vector instructions. Memory is a few words for
 * each token of the list. Not thread-safe.
 */
public final class DistanceBatch {
    /** A token is common if at least one in so many sentences holds it. */
    private static final int COMMON = 16;

    private final int[][] sentences;
    private final int[] lengths;
    private final int[] state;

    /** The sentences that do not fit a word, which are measured one by one. */
    private final int[] longSentences;

    private final Int2ObjectOpenHashMap<Occurrences> byToken = new Int2ObjectOpenHashMap<>();

    /** Where a token stands in the sentences that fit a word. */
    private static final class Occurrences {
        int count;
        /** The sentences that hold a rare token. For a common token, this is empty. */
        int[] holders = {};
        /** The token's positions as bits: in each of its holders or, for a common token, in each sentence. */
        int[] positions = {};

        void allocate(int sentences) {
            boolean common = (long) count * COMMON >= sentences;
            holders = new int[common ? 0 : count];
            positions = new int[common ? sentences : count];
            count = 0;
        }

        boolean isCommon() {
            return holders.length == 0;
        }

        void add(int sentence, int position) {
            if (!isCommon() && (count == 0 || holders[count - 1] != sentence)) {
                holders[count++] = sentence;
            }
            positions[isCommon() ? sentence : count - 1] |= 1 << position;
        }
    }

    /** Prepares a list of sentences, which must not change. */
    public DistanceBatch(int[][] sentences) {
        this.sentences = sentences;
        lengths = Arrays.stream(sentences).mapToInt(sentence -> sentence.length).toArray();
        state = new int[sentences.length];
        Arrays.fill(state, -1);
        longSentences = IntStream.range(0, sentences.length)
                .filter(i -> lengths[i] > Integer.SIZE)
                .toArray();
        for (int[] sentence : sentences) {
            for (int at = 0; sentence.length <= Integer.SIZE && at < sentence.length; at++) {
                byToken.computeIfAbsent(sentence[at], token -> new Occurrences()).count++;
            }
        }
        byToken.values().forEach(occurrences -> occurrences.allocate(sentences.length));
        for (int i = 0; i < sentences.length; i++) {
            for (int at = 0; lengths[i] <= Integer.SIZE && at < lengths[i]; at++) {
                byToken.get(sentences[i][at]).add(i, at);
            }
        }
    }

    /**
     * Puts the distance from a sentence to the i-th listed one in {@code distances[i]}, for each i from {@code first} on.
     *
     * @param scratch measures the sentences that are too long for a word
     */
    public void from(int[] sentence, int first, int[] distances, Distance scratch) {
        for (int token : sentence) {
            Occurrences occurrences = byToken.get(token);
            if (occurrences != null && occurrences.isCommon()) {
                stepAll(state, occurrences.positions, first);
            } else if (occurrences != null) {
                stepHolders(occurrences, first);
            }
        }
        finish(state, lengths, sentence.length, first, distances);
        if (longSentences.length > 0) {
            scratch.from(sentence);
            for (int i = longSentences.length - 1; i >= 0 && longSentences[i] >= first; i--) {
                distances[longSentences[i]] = scratch.to(sentences[longSentences[i]]);
            }
        }
    }

    // The compiler makes vector instructions of this loop only while its body is this small, and calls nothing.
    private static void stepAll(int[] state, int[] positions, int first) {
        for (int i = first; i < state.length; i++) {
            int matched = state[i] & positions[i];
            state[i] = (state[i] + matched) | (state[i] - matched);
        }
    }

    private void stepHolders(Occurrences token, int first) {
        int[] holders = token.holders;
        for (int i = token.count - 1; i >= 0 && holders[i] >= first; i--) {
            int before = state[holders[i]];
            int matched = before & token.positions[i];
            state[holders[i]] = (before + matched) | (before - matched);
        }
    }

    // The zero bits of a word are the length of the longest common subsequence. The words are left ready for the
    // next sentence.
    private static void finish(int[] state, int[] lengths, int length, int first, int[] distances) {
        for (int i = first; i < state.length; i++) {
            distances[i] = length + lengths[i] - 2 * Integer.bitCount(~state[i]);
            state[i] = -1;
        }
    }
}
