/**
 * Small tools that every module uses: the stated limits, deadlines, work on several threads, unit vectors, and the
 * wording of numbers, I/O faults and builds.
 */
@NullMarked
package org.analogyindex.core.internal;

import org.jspecify.annotations.NullMarked;
