/**
 * A question as it was typed, and a sentence's tokens with the capitals and spaces that they were written with.
 */
@NullMarked
package org.analogyindex.solver.internal.text;

import org.jspecify.annotations.NullMarked;
