/** The answers that an index gives: immutable records, with sentences as they were written in the corpus. */
@NullMarked
package org.analogyindex.searcher.result;

import org.jspecify.annotations.NullMarked;
