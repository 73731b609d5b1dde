/**
 * Finds the analogies of an index that still hold, in meaning, between the sentences' translations.
 *
 * <p>A <em>sentence</em> is indexed, and a <em>text</em> is a translation. French {@code malade → riche} is rendered
 * as {@code sick → rich} in one pair and as {@code ill → wealthy} in another. The two pairs of texts are then an
 * analogy that no count of words can see. Many candidates are unsound, since translations are free and words have
 * several senses. So {@link org.analogyindex.research.internal.meaning.RenderedEdits} keeps only those that the corpus
 * itself speaks for. No encoder takes part, since that would favour it, and no rule is for one language.
 */
@NullMarked
package org.analogyindex.research.internal.meaning;

import org.jspecify.annotations.NullMarked;
