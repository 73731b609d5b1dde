/**
 * Reads corpora and question files as users have them.
 *
 * <p>A file streams through these steps:
 *
 * <ol>
 *   <li>{@code Unpacker} undoes compression and archives, which it knows by their first bytes.
 *   <li>{@code LineReader} decodes the text and bounds each line.
 *   <li>{@code RowFormatDetector} judges from the first lines whether they are plain sentences or a table.
 *   <li>{@code InputTable} finds the header, and what each column holds.
 *   <li>{@code ColumnSelection} picks the column of text, and {@code TableReader} keeps the rows of one language.
 * </ol>
 *
 * <p>Two rules hold throughout. Nothing is lost silently: each row gives a sentence or is counted in {@link
 * org.analogyindex.indexer.internal.corpus.SkippedLines}. Nothing is guessed where there is a real choice: reading stops, and the
 * message lists the choices.
 */
@NullMarked
package org.analogyindex.indexer.internal.corpus;

import org.jspecify.annotations.NullMarked;
