package org.analogyindex.store.internal.sentences;

import java.util.List;

/**
 * All that the index stores about one sentence.
 *
 * @param originals its distinct texts, the first of which is the one shown
 * @param tokens its token ids
 * @param analogies the number of analogies that involve it
 * @param shortSides the short sides that it is part of, in any order
 * @param ngrams the bucket of the corpus's n-gram counts that has its number
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried to the writer, never compared.
public record SentenceRecord(
        List<DistinctText> originals,
        int[] tokens,
        long signature,
        long analogies,
        List<ShortSide> shortSides,
        byte[] ngrams) {}
