/**
 * Cuts running text into sentences.
 *
 * <p>{@code ProseDetector} judges whether a text is paragraphs or wrapped lines. When in doubt it says no, since a list of
 * sentences must be read as it stands. {@code RunningText} joins lines into paragraphs and keeps their numbers, and {@code
 * SentenceBreaks}, the only class here that loads ICU, finds where the sentences end, with the words that {@code
 * FullStops} knows. {@code GutenbergFrame} tells a book from the licence around it.
 */
@NullMarked
package org.analogyindex.indexer.internal.prose;

import org.jspecify.annotations.NullMarked;
