/**
 * Builds an index. {@link org.analogyindex.indexer.IndexBuilder} is the entry point: it reads a {@link
 * org.analogyindex.indexer.RawCorpus}, turns it into a {@link org.analogyindex.indexer.internal.build.TokenizedCorpus}, merges equal
 * token sequences into sentences, has an {@link org.analogyindex.indexer.internal.build.Extractor} find their analogies, and commits
 * once. Ids follow the order of the input, so neither they nor any result depends on threads.
 */
@NullMarked
package org.analogyindex.indexer;

import org.jspecify.annotations.NullMarked;
