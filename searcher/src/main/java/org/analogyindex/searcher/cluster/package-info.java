/** Choosing which clusters to list. */
@NullMarked
package org.analogyindex.searcher.cluster;

import org.jspecify.annotations.NullMarked;
