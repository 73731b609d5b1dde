/**
 * The index on disk: one Lucene segment with the postings of the tokens, and flat tables with all that is read by id. A
 * sentence's id is its document's number. Each reader describes its tables.
 *
 * <p>No analogy is stored. A sentence lists the short sides that it is part of, and a ratio class lists its short sides;
 * the analogies are the two-element subsets of a class that pass the definition. The format version, the tokenizer, the
 * statistics and the names of the tables are the commit's user data, so one commit publishes everything at once. A new
 * key or table needs no new format, as long as an index may lack it.
 *
 * <p>Nothing is read unchecked: Lucene's files are checked on opening, and each block of a table when it is first read.
 * Older formats are opened through {@link ConvertedCopies}.
 */
@NullMarked
package org.analogyindex.store.internal.sentences;

import org.jspecify.annotations.NullMarked;
