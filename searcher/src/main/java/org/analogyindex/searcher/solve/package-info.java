/** The options for solving {@code A : B :: C : ?}. */
@NullMarked
package org.analogyindex.searcher.solve;

import org.jspecify.annotations.NullMarked;
