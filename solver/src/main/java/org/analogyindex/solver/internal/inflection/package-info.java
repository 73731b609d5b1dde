/**
 * What it is for two words to change their form in the same way, judged by their letters alone. Solving and checking
 * share this definition.
 *
 * <p>An {@link org.analogyindex.solver.internal.inflection.InflectedEquation} takes the changes of form out of a question,
 * which leaves an equation on whole words. Each {@link org.analogyindex.solver.internal.inflection.Inflection} says which
 * other words change as it does.
 */
@NullMarked
package org.analogyindex.solver.internal.inflection;

import org.jspecify.annotations.NullMarked;
