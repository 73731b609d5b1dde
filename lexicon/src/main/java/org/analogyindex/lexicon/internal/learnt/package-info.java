/**
 * Lexicons that are learnt from a user's treebank or inflection table. A {@code LexiconLearner} counts tagged words, and
 * gives sorted rows of text, which an index stores. {@code LexiconRows} looks words up in those rows by binary search, so
 * that a question need not load them.
 */
@NullMarked
package org.analogyindex.lexicon.internal.learnt;

import org.jspecify.annotations.NullMarked;
