/**
 * Inflects a word by analogy with the other rows of a table of lemmas, forms and tags. It knows no language.
 *
 * <p>To fill a cell, each known form C of the lemma is a {@code Witness}. Other lemmas that have both C's cell and the
 * wanted one are its <em>models</em> A : B. Each makes its {@code WordChange} in C, and so votes for a form. A model
 * counts for more the more A sounds like C, and a witness for more the better its models agree. {@code CellEvidence}
 * gathers the votes, and {@code FormGuesser} weighs them with how much each form looks like the table's others.
 *
 * <p>{@code WordList} judges proposed forms where there are no tags, but only words.
 */
@NullMarked
package org.analogyindex.solver.internal.paradigm;

import org.jspecify.annotations.NullMarked;
