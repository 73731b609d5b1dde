package org.analogyindex.solver.internal.forms;

/**
 * A form that the word at one position of a sentence might take, and what speaks for it.
 *
 * @param isNew whether no corpus vouches for the form
 */
public record FormCandidate(int position, String form, boolean isNew, Clue.Values clues) {}
