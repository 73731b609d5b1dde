/**
 * Words and grammar. A {@code Language} is the way in: it looks words up, reads a sentence into lemmas and features,
 * changes its grammar, and writes it out again. {@code BuiltInLanguages} has the five that need no file of the user's.
 *
 * <p>No Java code here knows a fact about a language. Those are in the data files under {@code org/analogyindex/lexicon},
 * and the dictionaries that they name.
 */
@NullMarked
package org.analogyindex.lexicon.internal;

import org.jspecify.annotations.NullMarked;
