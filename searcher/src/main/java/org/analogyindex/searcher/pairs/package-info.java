/** Choosing which minimal pairs and edits to list. */
@NullMarked
package org.analogyindex.searcher.pairs;

import org.jspecify.annotations.NullMarked;
