/** The JSON mapping of results and the flat form of statistics, which the writers and the front ends share. */
@NullMarked
package org.analogyindex.searcher.internal.output;

import org.jspecify.annotations.NullMarked;
