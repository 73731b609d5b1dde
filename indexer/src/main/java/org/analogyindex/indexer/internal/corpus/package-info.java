/**
 * Reads corpora and question files as users have them.
 *
 * <p>A file passes through four streaming steps. {@code Containers} undoes compression and archives, known by their
 * first bytes. {@code Lines} decodes the text and bounds each line. {@code Layouts} judges from the first lines whether
 * they are plain sentences or a table, and {@code Table} finds the header and what each column holds. {@code Selection}
 * then takes one column and one language.
 *
 * <p>Two rules hold throughout. Nothing is lost silently: each row gives a sentence or is counted in {@link
 * org.analogyindex.indexer.internal.corpus.SkippedLines}. Nothing is guessed where there is a real choice: reading stops, and the
 * message lists the choices.
 */
@NullMarked
package org.analogyindex.indexer.internal.corpus;

import org.jspecify.annotations.NullMarked;
