/**
 * Finds indexed sentences that are like a text: completions of what is being typed, and the nearest to a whole
 * sentence. Lucene queries are built from the text's tokens and never parsed, so no character is special.
 */
@NullMarked
package org.analogyindex.searcher.nearby;

import org.jspecify.annotations.NullMarked;
