/**
 * Builds an index. Give an {@link org.analogyindex.indexer.IndexBuilder} its {@link
 * org.analogyindex.indexer.BuildOptions}, and then a {@link org.analogyindex.indexer.RawCorpus} and a folder. Sentence
 * ids follow the order of the input, so neither they nor any result depends on threads.
 */
@NullMarked
package org.analogyindex.indexer;

import org.jspecify.annotations.NullMarked;
