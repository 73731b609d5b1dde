/**
 * Ranks the answers of many questions at once, by the rules of {@link org.analogyindex.searcher.internal.embedding}, and so
 * to the last bit as a lookup does. In multiple choice, a tie scores as a guess would.
 *
 * <p>{@code Ranker} turns each question and {@link org.analogyindex.searcher.embedding.Method} into a query: a {@code
 * ScoreFormula} and three vectors. The vectors are dense ({@code QueryVectors}), or the sparse ones of the baselines that
 * count words or characters ({@code CountQueries}). Among all candidates, {@code RankCounter} then counts those that reach
 * each answer's score. It passes over a tile of candidates only where a bound proves that none of them can.
 */
@NullMarked
package org.analogyindex.research.internal.ranking;

import org.jspecify.annotations.NullMarked;
