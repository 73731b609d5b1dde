/** Choosing which grids to list. */
@NullMarked
package org.analogyindex.searcher.grid;

import org.jspecify.annotations.NullMarked;
