/**
 * Gets from a file's name to its bytes, and from those to lines or to bounded text.
 *
 * <p>{@code Unpacker} undoes compression and archives, which it knows by their first bytes, and hands on a {@code
 * FileContent}. {@code LineReader} and {@code BoundedText} decode it strictly, and stop at a line or a record that is past
 * the limit. Corpora, questions and vectors are all read through these.
 */
@NullMarked
package org.analogyindex.indexer.internal.files;

import org.jspecify.annotations.NullMarked;
