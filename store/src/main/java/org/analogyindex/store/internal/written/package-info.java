/** The record of which files this program wrote, by which it tells its own output from the files of a user. */
@NullMarked
package org.analogyindex.store.internal.written;

import org.jspecify.annotations.NullMarked;
