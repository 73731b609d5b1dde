package org.analogyindex.core.internal.formal;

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
    /** From so many sentences on, preparing a list pays for itself if each is measured from. */
    public static final int WORTHWHILE = 128;

    /** A token is common if at least one in so many sentences holds it. */
    private static final int COMMON = 8;

    private final int[][] sentences;
    private final int[] lengths;
    private final int[] state;

    /** The sentences that do not fit a word, which are measured one by one. */
    private final int[] longSentences;

    /** The distinct tokens, in order. The next two arrays are parallel to this one. */
    private final int[] tokens;

    /** The sentences that hold a rare token. For a common token, this is empty. */
    private final int[][] holders;

    /** The token's positions as bits: in each of its holders or, for a common token, in each sentence. */
    private final int[][] positions;

    /** Prepares a list of sentences, which must not change. */
    public DistanceBatch(int[][] sentences) {
        this.sentences = sentences;
        lengths = Arrays.stream(sentences).mapToInt(sentence -> sentence.length).toArray();
        state = new int[sentences.length];
        longSentences = IntStream.range(0, sentences.length)
                .filter(i -> lengths[i] > Integer.SIZE)
                .toArray();
        long[] places = sortedPlaces(sentences);
        int types = 0;
        for (int i = 0; i < places.length; i++) {
            types += i == 0 || token(places[i]) != token(places[i - 1]) ? 1 : 0;
        }
        tokens = new int[types];
        holders = new int[types][];
        positions = new int[types][];
        for (int type = 0, from = 0, to = 0; type < types; type++, from = to) {
            tokens[type] = token(places[from]);
            while (to < places.length && token(places[to]) == tokens[type]) {
                to++;
            }
            prepare(type, places, from, to);
        }
    }

    /**
     * Puts the distance from a sentence to the i-th listed one in {@code distances[i]}, for each i from {@code first} on.
     *
     * @param scratch measures the sentences that are too long for a word
     */
    public void from(int[] sentence, int first, int[] distances, Distance scratch) {
        Arrays.fill(state, first, state.length, -1);
        for (int token : sentence) {
            int type = Arrays.binarySearch(tokens, token);
            if (type >= 0 && holders[type].length == 0) {
                stepAll(state, positions[type], first);
            } else if (type >= 0) {
                stepHolders(holders[type], positions[type], first);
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

    private static void stepAll(int[] state, int[] positions, int first) {
        for (int i = first; i < state.length; i++) {
            int matched = state[i] & positions[i];
            state[i] = (state[i] + matched) | (state[i] - matched);
        }
    }

    private void stepHolders(int[] sentenceIds, int[] masks, int first) {
        for (int i = sentenceIds.length - 1; i >= 0 && sentenceIds[i] >= first; i--) {
            int v = state[sentenceIds[i]];
            int matched = v & masks[i];
            state[sentenceIds[i]] = (v + matched) | (v - matched);
        }
    }

    // The zero bits of a word are the length of the longest common subsequence.
    private static void finish(int[] state, int[] lengths, int length, int first, int[] distances) {
        for (int i = first; i < state.length; i++) {
            distances[i] = length + lengths[i] - 2 * Integer.bitCount(~state[i]);
        }
    }

    private void prepare(int type, long[] places, int from, int to) {
        boolean common = (long) (to - from) * COMMON >= sentences.length;
        int[] ids = new int[common ? 0 : to - from];
        int[] masks = new int[common ? sentences.length : to - from];
        int count = 0;
        for (int i = from; i < to; i++) {
            int sentence = (int) places[i] >>> 5;
            if (!common && (count == 0 || ids[count - 1] != sentence)) {
                ids[count++] = sentence;
            }
            masks[common ? sentence : count - 1] |= 1 << (places[i] & 31);
        }
        holders[type] = Arrays.copyOf(ids, count);
        positions[type] = masks;
    }

    /** Each token of each short sentence as one number: its id, then the sentence, then its position in five bits. */
    private static long[] sortedPlaces(int[][] sentences) {
        long[] places = new long
                [Arrays.stream(sentences)
                        .mapToInt(sentence -> sentence.length > Integer.SIZE ? 0 : sentence.length)
                        .sum()];
        int count = 0;
        for (int i = 0; i < sentences.length; i++) {
            for (int at = 0; sentences[i].length <= Integer.SIZE && at < sentences[i].length; at++) {
                places[count++] = (long) sentences[i][at] << 32 | (long) i << 5 | at;
            }
        }
        Arrays.sort(places);
        return places;
    }

    private static int token(long place) {
        return (int) (place >>> 32);
    }
}
