/**
 * Chooses the questions and triplets of a dataset of grammar. Every choice is one of the index's own sentences.
 *
 * <p>A <em>step</em> leads from a sentence to one that differs in one point of grammar, such as from {@code Tom knows}
 * to {@code Tom knew}. A question is two steps of one kind, A to B and C to D. A <em>group</em> is two questions with the
 * same two choices, each right once, that differ in just one of A, B and C: its {@code Contrast}. A <em>triplet</em> is
 * a step and a paraphrase of its start.
 *
 * <p>Most candidates could be solved with no grammar, by a <em>shortcut</em> such as counting shared letters. A {@code
 * Balance} admits a candidate only while every shortcut stays near chance. No encoder takes part, since that would
 * favour it.
 */
@NullMarked
package org.analogyindex.research.internal.grammar;

import org.jspecify.annotations.NullMarked;
