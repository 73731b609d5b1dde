/**
 * From text to words, and back. The {@code Lexicon} gives the readings of a form and the forms of a lemma. The {@code
 * Analyser} reads a whole sentence into an {@code Analysis}, and {@code Spelling} writes one out again, with whatever joins
 * its words: contractions, elision, {@code a} or {@code an}, spaces and the first capital.
 */
@NullMarked
package org.analogyindex.lexicon.internal.lookup;

import org.jspecify.annotations.NullMarked;
