/**
 * The layer under every feature: an index in terms of sentence ids and token ids. No other code reads stored sentences.
 *
 * <p>An {@code IdIndex} is shared, and lends each thread an {@code IdReader}. That gives a sentence's tokens, text and
 * short sides, and the {@code TokenTable}. A {@code TokenEdit} is what a pair of sentences changes. A {@code
 * RatioCursor} steps through the stored ratio classes, and a {@code RatioListing} does so on all cores, in order.
 *
 * <p>Signatures can match by chance, so whatever they find is then checked against the tokens.
 */
@NullMarked
package org.analogyindex.searcher.internal.ids;

import org.jspecify.annotations.NullMarked;
