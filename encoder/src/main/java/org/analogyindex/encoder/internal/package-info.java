/**
 * How a model runs. A text is cut into token ids, the network gives a vector for each token, and pooling makes one
 * vector of those. {@link org.analogyindex.encoder.internal.ModelSettings} says how, as sentence-transformers would.
 * A graph that has the output {@code sentence_embedding} does its own pooling.
 *
 * <p>A batch holds only texts of one length. So nothing is padded, no time goes on padding, and no text can change
 * another's vector. Each thread runs batches of its own, which keeps the cores busier than sharing each batch would.
 */
@NullMarked
package org.analogyindex.encoder.internal;

import org.jspecify.annotations.NullMarked;
