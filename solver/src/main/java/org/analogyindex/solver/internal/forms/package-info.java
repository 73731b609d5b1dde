/**
 * Chooses and spells the words of D that change their form.
 *
 * <p>The {@link org.analogyindex.solver.internal.forms.Inflector} has the words ordered as if none changed, and then
 * chooses the words to change. {@code FormEvidence} finds each word's forms in the corpus's {@code WordCounts}, or spells
 * one by its {@code RegularEndings}, and {@code WordChoice} weighs the {@code Clue}s for each.
 */
@NullMarked
package org.analogyindex.solver.internal.forms;

import org.jspecify.annotations.NullMarked;
