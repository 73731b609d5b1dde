/**
 * The index on disk: two Lucene segments, each with one document a sentence, whose number there is the sentence's id.
 * The first holds the corpus, and is written while the search runs. The second holds what the search found. Format 1
 * has both in one segment. Each field's class holds its writer beside its reader.
 *
 * <p>No analogy is stored. A sentence lists the short sides that it is part of, and a ratio class lists its short sides;
 * the analogies are the two-element subsets of a class that pass the definition. The format version, the tokenizer and
 * the statistics are the commit's user data, so one commit publishes everything at once.
 */
@NullMarked
package org.analogyindex.store.internal.sentences;

import org.jspecify.annotations.NullMarked;
