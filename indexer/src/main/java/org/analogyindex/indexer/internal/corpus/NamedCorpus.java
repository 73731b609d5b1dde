package org.analogyindex.indexer.internal.corpus;

import org.analogyindex.indexer.corpus.ReadOptions;

/**
 * One of the corpora that a file holds.
 *
 * @param name the column's header in an aligned table, or else the file's name without its folder and extensions
 * @param file the file
 * @param options the options with which {@link CorpusReader} reads just this corpus
 */
public record NamedCorpus(String name, String file, ReadOptions options) {}
