/**
 * Trains the SentencePiece models of the {@code bpe} and {@code unigram} schemes.
 *
 * <p>No piece crosses a space or a change of script, so a corpus shrinks to its distinct <i>chunks</i> and their
 * frequencies: a few thousand short strings. Byte-pair encoding (Sennrich, Haddow and Birch 2016) starts from their
 * characters and keeps merging the commonest pair of neighbours. The unigram model (Kudo 2018) starts from their
 * repeated substrings, and in turn fits probabilities and drops the pieces that matter least. Both run on one thread
 * with ties broken by rule, so the same sentences always give the same bytes.
 */
@NullMarked
package org.analogyindex.indexer.internal.subword;

import org.jspecify.annotations.NullMarked;
