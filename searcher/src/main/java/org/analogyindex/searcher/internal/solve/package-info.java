/**
 * The two questions about sentences that need not be indexed: which D completes {@code A : B :: C : ?}, and whether
 * {@code A : B :: C : D} holds. Both work with or without an index.
 *
 * <p>An answer is <i>attested</i> if the corpus has it, and <i>generated</i> if not. Real text is sparse, so most are
 * generated. The two questions agree: an answer that does not plainly satisfy the definition on the index's tokens is
 * put to the {@link org.analogyindex.searcher.internal.solve.Checker} before it is given.
 */
@NullMarked
package org.analogyindex.searcher.internal.solve;

import org.jspecify.annotations.NullMarked;
