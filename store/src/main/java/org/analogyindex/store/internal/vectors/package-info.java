/**
 * The stored layout of sentence vectors.
 *
 * <p>Each named set is a Lucene index of its own, in {@code vectors/NAME} under the index's folder, with one document a
 * row. A set is replaced by one commit, and a rebuild of the sentences never touches it. Rows are keyed by text, never
 * by a sentence's number, so after a rebuild each still belongs to the right sentence, or to none. Vectors are stored
 * at unit length as 32-bit floats, since only cosines are ever asked of them.
 */
@NullMarked
package org.analogyindex.store.internal.vectors;

import org.jspecify.annotations.NullMarked;
