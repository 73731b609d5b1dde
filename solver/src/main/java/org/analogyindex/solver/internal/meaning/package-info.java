/**
 * Solves {@code a : b :: c : ?} for single words that no lemma links. {@link
 * org.analogyindex.solver.internal.meaning.WordAnalogies} asks four sources in turn, the cheapest and surest first:
 *
 * <ul>
 *   <li>{@code PairLists}: a language's short lists, such as the words that pair by gender;
 *   <li>{@code Affixes}: the same prefix or suffix, if that gives a real word;
 *   <li>{@code WordNetAnalogy}: the same relation in WordNet, for English;
 *   <li>{@code Parallelogram}: the same offset between word vectors, for English.
 * </ul>
 *
 * <p>Each loads its data when it is first asked. A confidence is about the share of right answers that its kind of
 * evidence has given, on questions other than those whose results the manual reports.
 */
@NullMarked
package org.analogyindex.solver.internal.meaning;

import org.jspecify.annotations.NullMarked;
