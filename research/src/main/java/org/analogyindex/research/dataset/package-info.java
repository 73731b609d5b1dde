/**
 * Writes an index's analogies as a benchmark for sentence encoders, and reads one back.
 *
 * <p>Every sentence belongs to exactly one of train, dev and test, and an analogy is kept only if its four sentences
 * belong to the same one. No analogy can then leak across splits in any of its eight forms. Nearly all analogies are
 * connected through shared sentences, and a random split would keep one in ten thousand for a test set with a tenth of
 * the sentences, so dev and test are grown as regions of that graph. Sentences with the same tokens go together: the
 * valid answers of a question, and the reorderings that serve as its distractors, are then in its split too.
 *
 * <p>The same index and seed give the same bytes.
 */
@NullMarked
package org.analogyindex.research.dataset;

import org.jspecify.annotations.NullMarked;
