/**
 * Makes sentences that a corpus lacks. A {@code Swap} is a few words for a few others, as at least two pairs of the
 * corpus show it. Made in a third sentence, it gives the fourth term of an analogy. Most such terms are nonsense, so
 * {@code SentenceFilter} keeps only those for which the corpus and the lexicon speak.
 *
 * <p>All of this works on words, whatever the index's scheme. A {@code WordCorpus} holds them in memory as one row of ids,
 * for the sentences, their translations or a user's seeds. {@code NewSentences} is the way in.
 */
@NullMarked
package org.analogyindex.searcher.internal.generate;

import org.jspecify.annotations.NullMarked;
