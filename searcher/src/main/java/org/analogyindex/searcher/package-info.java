/**
 * Asks questions of an index. {@link org.analogyindex.searcher.AnalogyIndex} is the entry point, and the command line
 * and the server are both thin over it. Answers are the plain records of {@code searcher.result}, and their JSON, TSV
 * and CSV forms are in {@code searcher.form}.
 */
@NullMarked
package org.analogyindex.searcher;

import org.jspecify.annotations.NullMarked;
