/**
 * Rebuilds analogies from the short sides that an index stores, in terms of sentence ids. Signatures can match by
 * chance, so everything read here is then checked against the tokens.
 *
 * <p>Work happens in a {@link org.analogyindex.searcher.internal.query.QueryContext}, which belongs to one thread at a
 * time. Short questions borrow one from {@link org.analogyindex.searcher.internal.query.QueryContextPool}; a long walk
 * makes its own.
 */
@NullMarked
package org.analogyindex.searcher.internal.query;

import org.jspecify.annotations.NullMarked;
