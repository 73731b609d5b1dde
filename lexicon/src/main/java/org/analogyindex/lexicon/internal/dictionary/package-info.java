/**
 * Where words come from. A {@code WordSource} lists the lemmas and tags of a form, and the forms of a lemma. The built-in
 * ones are Morfologik automata, whose own tags a {@code TagMap} turns into features.
 */
@NullMarked
package org.analogyindex.lexicon.internal.dictionary;

import org.jspecify.annotations.NullMarked;
