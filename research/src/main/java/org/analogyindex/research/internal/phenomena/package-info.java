/**
 * Names the linguistic phenomenon that a pair of texts shows, such as negation or tense. By default {@code
 * GrammarLabels} asks the lexicon. Failing that, {@code Phenomena} finds the words that only one of the texts has, and takes
 * the first rule that fits them. The rules are data: {@code general.txt} is the default, and its head gives the format.
 */
@NullMarked
package org.analogyindex.research.internal.phenomena;

import org.jspecify.annotations.NullMarked;
