/**
 * Fetches public corpora from their homes. This is the only code of the indexer that opens a network connection.
 *
 * <p>A {@link org.analogyindex.indexer.download.PublicCorpus} knows where its files lie and under which licence. {@link
 * org.analogyindex.indexer.download.Downloader} reads each fetched file to its end before giving it its final name, so
 * a file under that name is always a whole corpus.
 */
@NullMarked
package org.analogyindex.indexer.download;

import org.jspecify.annotations.NullMarked;
