/** Adding sentence vectors to an index. */
@NullMarked
package org.analogyindex.indexer.vectors;

import org.jspecify.annotations.NullMarked;
