/** The types that every module shares: errors, progress reports, the source of a sentence and the statistics of an index. */
@NullMarked
package org.analogyindex.core;

import org.jspecify.annotations.NullMarked;
