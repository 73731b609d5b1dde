package org.analogyindex.store.internal.sentences;

import java.util.List;

/**
 * All that the index stores about one sentence, but for what the search finds.
 *
 * @param originals its distinct texts, the first of which is the one shown
 * @param tokens its token ids
 * @param ngrams the bucket of the corpus's n-gram counts that has its number
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried to the writer, never compared.
public record SentenceRecord(List<DistinctText> originals, int[] tokens, long signature, byte[] ngrams) {}
