/**
 * The two questions about sentences that need not be indexed: which D completes {@code A : B :: C : ?}, and whether
 * {@code A : B :: C : D} holds. Both work with or without an index.
 *
 * <p>An answer is <i>attested</i> if a signature lookup finds it in the corpus, and <i>generated</i> if it had to be put
 * together. Real text is sparse, so most are generated.
 */
@NullMarked
package org.analogyindex.searcher.internal.solve;

import org.jspecify.annotations.NullMarked;
