/**
 * Checks an index in two steps. Lucene's checksums find any byte that has changed since it was written. Then
 * all that was derived from the sentences is derived again and compared, which finds an index that was written wrongly,
 * or a tokenizer that no longer splits as it did. It does not search again, so it cannot find a missing analogy.
 */
@NullMarked
package org.analogyindex.searcher.verify;

import org.jspecify.annotations.NullMarked;
