/** Output files that appear whole or not at all, and never replace what a user wrote. */
@NullMarked
package org.analogyindex.store.internal.files;

import org.jspecify.annotations.NullMarked;
