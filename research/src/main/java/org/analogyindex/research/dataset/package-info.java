/**
 * Writes a benchmark for sentence encoders: of form, from an index's analogies, or of meaning, from their translations.
 *
 * <p>Both are made of <em>groups</em>. A group is one C and two to four choices, each of which is the answer to one of
 * its questions, so whatever ignores A and B scores chance exactly. A {@code GroupFinder} builds a group around a C,
 * and {@code SplitFiller} asks it for groups until the splits are full. A text belongs to the first split that uses
 * it, and no other may use it afterwards. The work follows the size of the dataset, not the number of analogies.
 *
 * <p>A dataset of grammar has the same files, but {@code internal.grammar} chooses its groups, and {@code GrammarRows}
 * makes its rows.
 *
 * <p>The same index and seed give the same bytes.
 */
@NullMarked
package org.analogyindex.research.dataset;

import org.jspecify.annotations.NullMarked;
