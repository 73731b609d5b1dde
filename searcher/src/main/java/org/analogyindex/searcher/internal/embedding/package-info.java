/**
 * Ranks the answers to analogy questions by sentence vectors, for lookups and evaluations alike.
 *
 * <p>A {@link org.analogyindex.searcher.embedding.Method} gives each candidate a score, from its cosines with A, B and
 * C. The <em>rank</em> of the answer is one more than the number of wrong candidates that score at least as well as the
 * best valid answer, so a tie is never a hit; in multiple choice, it scores as a guess would. Nothing is approximate,
 * in an evaluation or in a lookup. {@code RankRules} holds these rules. They apply alike to dense vectors
 * ({@code QueryVectors}) and to the sparse ones of the baselines that count words or characters ({@code CountQueries}).
 * An evaluation passes over a tile of candidates only where a bound proves that none of them can reach the answer.
 *
 * <p>Two rules make ties reliable. Every cosine is summed in one fixed order, in the blocked product as in a single one,
 * so equal vectors get equal scores on any machine and with any number of threads. And scores within one millionth of
 * each other tie, so that vectors which differ only by rounding, such as one sum of word vectors taken in two orders,
 * tie as well.
 */
@NullMarked
package org.analogyindex.searcher.internal.embedding;

import org.jspecify.annotations.NullMarked;
