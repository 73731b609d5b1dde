/**
 * Reads files of vectors, and stores them as a named set of an index.
 *
 * <p>A file is known by its first bytes: NumPy's {@code .npy}, safetensors, word2vec binary, word2vec text with or
 * without its header, CSV or JSON Lines. All are streamed through any compression that a corpus may have. A row is
 * read rightly or the whole file is refused with the row's number, and the old set then stands.
 */
@NullMarked
package org.analogyindex.indexer.internal.vectors;

import org.jspecify.annotations.NullMarked;
