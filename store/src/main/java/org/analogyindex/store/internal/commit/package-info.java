/**
 * How sentences and vector sets alike are committed, opened and checked.
 *
 * <p>Each is a Lucene index whose segments keep their documents in the order of writing. It is never updated: a {@link
 * CommitWriter} replaces all of it in one step, and a {@link CommitReader} reads one such commit.
 */
@NullMarked
package org.analogyindex.store.internal.commit;

import org.jspecify.annotations.NullMarked;
