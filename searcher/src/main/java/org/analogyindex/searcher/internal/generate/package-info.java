/**
 * Holds only the name under which an open index keeps the solver's cache.
 */
@NullMarked
package org.analogyindex.searcher.internal.generate;

import org.jspecify.annotations.NullMarked;
