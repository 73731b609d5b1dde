/**
 * What a language's data say about sentences: which words agree, and how a sentence is negated, asked, or put in another
 * tense, number or person. Each {@code Change} is a list of rewrite rules over {@code PhrasePattern}s.
 *
 * <p>Every feature that needs grammar uses these same rules. A pair shows a phenomenon if a change turns one of its
 * sentences into the other. The solver looks for the changes that turn A into B, and makes them in C. A sentence that no
 * rule fits is left alone, so a gap in the rules gives no result, and not a wrong one.
 */
@NullMarked
package org.analogyindex.lexicon.internal.grammar;

import org.jspecify.annotations.NullMarked;
