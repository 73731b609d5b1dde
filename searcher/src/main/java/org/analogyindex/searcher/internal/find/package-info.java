/**
 * Finds the analogies of one sentence. {@code IndexedFind} reads those of an indexed sentence from its short sides, and
 * {@code UnseenFind} searches for those of any other. {@code SimilarSentences} and {@code Completion} suggest indexed
 * sentences for a text. Lucene queries are built from the text's tokens and never parsed, so no character is special.
 */
@NullMarked
package org.analogyindex.searcher.internal.find;

import org.jspecify.annotations.NullMarked;
