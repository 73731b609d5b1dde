/**
 * Relates a text that need not be in the index to the sentences that are: the analogies that it forms with them, the
 * nearest of them, and those that complete it. Lucene queries are built from the text's tokens and never parsed, so no
 * character is special.
 */
@NullMarked
package org.analogyindex.searcher.internal.find;

import org.jspecify.annotations.NullMarked;
