/** The counts of short runs of tokens that an index keeps, by which generated sentences are judged. JDK only. */
@NullMarked
package org.analogyindex.core.internal.ngrams;

import org.jspecify.annotations.NullMarked;
