/**
 * Finds the rows, the header and the columns of a table.
 *
 * <p>Every reader gives rows of cells, as a {@code RowSource}. For a text of lines, {@code RowFormatDetector} judges how
 * they are split: at tabs, at commas, as JSON Lines, or not at all. {@code InputTable} then reads the first rows ahead, to
 * find the header and what each column holds.
 */
@NullMarked
package org.analogyindex.indexer.internal.tables;

import org.jspecify.annotations.NullMarked;
