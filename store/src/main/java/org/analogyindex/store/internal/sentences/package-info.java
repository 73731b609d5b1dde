/**
 * The index on disk: one Lucene document a sentence, in one segment, so that a document's number is the sentence's id.
 * Each field's class holds its writer beside its reader.
 *
 * <p>No analogy is stored. A sentence lists the short sides that it is part of, and the postings of a ratio list that
 * ratio's short sides; the analogies are the two-element subsets of a posting list that pass the definition. The format
 * version, the tokenizer and the statistics are the commit's user data, so one commit publishes everything at once.
 */
@NullMarked
package org.analogyindex.store.internal.sentences;

import org.jspecify.annotations.NullMarked;
