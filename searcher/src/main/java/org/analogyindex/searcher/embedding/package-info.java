/**
 * Vector lookups: the sentences that an encoder puts nearest to B - A + C, beside the formal answer. Start from
 * {@link org.analogyindex.searcher.AnalogyIndex#embeddings}. Whole encoders are scored in the research module.
 */
@NullMarked
package org.analogyindex.searcher.embedding;

import org.jspecify.annotations.NullMarked;
