/**
 * Lists analogical grids (Fam and Lepage, LREC 2018): tables of sentences in which any two rows and any two columns
 * with four filled cells form an analogy.
 *
 * <p>A cluster is a full grid of two columns, and each grid grows from one. A cell's signature is the sum of a number
 * for its row and a number for its column, so one number names a whole new row or column, and a lookup finds each of
 * its cells. The stored short sides say which numbers are worth trying. Rows and columns are alike in all of this, and
 * the code calls both <em>lines</em>.
 *
 * <p>An inflection table names its own rows and columns, so {@code TableGrids} grows nothing. {@code Paradigms} chooses
 * between the two, and inflects lemmas by such a table.
 */
@NullMarked
package org.analogyindex.searcher.internal.grid;

import org.jspecify.annotations.NullMarked;
