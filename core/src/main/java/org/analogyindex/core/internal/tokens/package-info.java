/**
 * Turns text into tokens: normalisation, then a scheme's split, then the mask. A query must get exactly what the
 * corpus got, so both go through one {@link org.analogyindex.core.internal.tokens.Tokenizer}, which the index stores.
 */
@NullMarked
package org.analogyindex.core.internal.tokens;

import org.jspecify.annotations.NullMarked;
