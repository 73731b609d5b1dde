/** How an index knows the files that it was built from, so that no output replaces them. */
@NullMarked
package org.analogyindex.store.internal.inputs;

import org.jspecify.annotations.NullMarked;
