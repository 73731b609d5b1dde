/** A writer for each output format, and the JSON mapping of results, which the front ends share. */
@NullMarked
package org.analogyindex.searcher.internal.output;

import org.jspecify.annotations.NullMarked;
