/** The options for reading corpus files. */
@NullMarked
package org.analogyindex.indexer.corpus;

import org.jspecify.annotations.NullMarked;
