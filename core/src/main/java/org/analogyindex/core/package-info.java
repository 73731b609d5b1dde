/**
 * What every module shares: the stated limits, the error that users can cure, progress and deadlines, work on several
 * threads, and output files that appear whole or not at all.
 */
@NullMarked
package org.analogyindex.core;

import org.jspecify.annotations.NullMarked;
