/** The stages of a build: tokenizing, the search, and the statistics. */
@NullMarked
package org.analogyindex.indexer.internal.build;

import org.jspecify.annotations.NullMarked;
