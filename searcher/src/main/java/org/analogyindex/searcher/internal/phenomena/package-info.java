/**
 * Finds the pairs of sentences that differ in one point of grammar and nothing else. The index's lexicon reads a sentence
 * and makes it plainer: affirmative, present, singular. If the index has the result, the two are a {@code GrammarPair}. So
 * irregular forms and auxiliaries need no code here, and a gap in a language's rules loses pairs but gives no wrong ones.
 */
@NullMarked
package org.analogyindex.searcher.internal.phenomena;

import org.jspecify.annotations.NullMarked;
