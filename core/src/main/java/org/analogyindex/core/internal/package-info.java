/** Helpers that every module uses: the stated limits, deadlines, and work on several threads. */
@NullMarked
package org.analogyindex.core.internal;

import org.jspecify.annotations.NullMarked;
