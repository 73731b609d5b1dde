/**
 * Reads corpora and question files as users have them.
 *
 * <p>A file streams through these steps, which draw on the packages {@code files}, {@code formats}, {@code tables} and
 * {@code prose}:
 *
 * <ol>
 *   <li>{@code Unpacker} undoes compression and archives, which it knows by their first bytes.
 *   <li>{@code FormatDetector} picks a reader by the file's start. Each gives rows of cells, as a {@code RowSource}.
 *       Formats made of lines get them from {@code LineReader}, and XML and JSON their text from {@code BoundedText}.
 *   <li>{@code InputTable} finds the header, and what each column holds.
 *   <li>{@code ColumnSelection} picks the column of text, and {@code TableReader} keeps the rows of one language.
 *   <li>{@code SentenceCutter} cuts the lines or cells into sentences, if {@code ProseDetector} finds them to be prose.
 * </ol>
 *
 * <p>Two rules hold throughout. Nothing is lost silently: each row gives a sentence or is counted in {@link
 * org.analogyindex.indexer.internal.corpus.SkippedLines}. Nothing is guessed where there is a real choice: reading stops, and the
 * message lists the choices.
 */
@NullMarked
package org.analogyindex.indexer.internal.corpus;

import org.jspecify.annotations.NullMarked;
