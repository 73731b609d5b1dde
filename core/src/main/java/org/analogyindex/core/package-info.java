/** What every module shares: the stated limits, the error that users can cure, and progress reporting. */
@NullMarked
package org.analogyindex.core;

import org.jspecify.annotations.NullMarked;
