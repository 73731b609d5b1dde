/**
 * The stored layout of sentence vectors.
 *
 * <p>Each named set is a Lucene index of its own, in {@code vectors/NAME} under the index's folder, with one document a
 * row. A set is replaced by one commit, and a rebuild of the sentences never touches it. Rows are keyed by text, never
 * by a sentence's number, so after a rebuild each still belongs to the right sentence, or to none. Vectors are stored
 * at unit length as 32-bit floats, since only cosines are ever asked of them.
 *
 * <p>The commit also names the encoder that made the vectors, if one did. While an encoder is at work, its vectors
 * gather in a {@link org.analogyindex.store.internal.vectors.VectorJournal} in the set's folder, which readers ignore.
 */
@NullMarked
package org.analogyindex.store.internal.vectors;

import org.jspecify.annotations.NullMarked;
