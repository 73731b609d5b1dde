/**
 * Flat tables that are read at random, and checked block by block as they are read.
 *
 * <p>Lucene's doc values only go forward, and have one checksum for a whole file. So what a question reads by id lies
 * in {@link StoredTable} files beside Lucene's own. The Lucene commit names them, and so publishes them with its documents.
 */
@NullMarked
package org.analogyindex.store.internal.tables;

import org.jspecify.annotations.NullMarked;
