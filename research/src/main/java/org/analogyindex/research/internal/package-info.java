/**
 * What datasets and evaluations share: an index's analogies as questions, and the rows of a dataset's files.
 */
@NullMarked
package org.analogyindex.research.internal;

import org.jspecify.annotations.NullMarked;
