/**
 * Looks up the sentences nearest to a vector, and ranks one question's answer among them. Evaluations rank many questions
 * at once in the research module, on the same {@code VectorSpace}, {@code Cosines} and {@code RankRules}.
 *
 * <p>Each candidate gets a score from its cosines with A, B and C. The <em>rank</em> of the answer is one more than the
 * number of wrong candidates that score at least as well as the best valid answer, so a tie is never a hit. Nothing is
 * approximate.
 *
 * <p>Two rules make ties reliable. Every cosine is summed in one fixed order, so
 * equal vectors get equal scores on any machine and with any number of threads. And scores within one millionth of
 * each other tie, so that vectors which differ only by rounding, such as one sum of word vectors taken in two orders,
 * tie as well.
 */
@NullMarked
package org.analogyindex.searcher.internal.embedding;

import org.jspecify.annotations.NullMarked;
