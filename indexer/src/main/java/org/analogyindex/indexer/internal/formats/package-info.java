/**
 * Reads the corpus formats that are more than delimited lines: tokens one a line, TMX, subtitles, JSON documents, Parquet and
 * workbooks.
 *
 * <p>Each is a {@code RowSource}, and knows nothing of choosing columns or counting lines. Each holds one record or page
 * at a time, and refuses one that is past a stated limit before it fills the heap. To add a format, write its {@code
 * RowSource} here, and teach {@code FormatDetector} its first bytes.
 */
@NullMarked
package org.analogyindex.indexer.internal.formats;

import org.jspecify.annotations.NullMarked;
