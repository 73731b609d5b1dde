/**
 * What is known of one word. A {@code Reading} is a form with its lemma, part of speech and features. A {@code Word} is a
 * reading at its place in a sentence. A {@code WordTest} is how a language's data files, read by {@code LanguageData},
 * pick out readings.
 */
@NullMarked
package org.analogyindex.lexicon.internal.words;

import org.jspecify.annotations.NullMarked;
