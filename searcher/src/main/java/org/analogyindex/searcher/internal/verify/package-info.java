/** The checks behind {@code Verifier}: Lucene's own, and then every stored value against one derived from the text. */
@NullMarked
package org.analogyindex.searcher.internal.verify;

import org.jspecify.annotations.NullMarked;
