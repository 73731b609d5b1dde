package org.analogyindex.solver.internal.paradigm;

import java.util.List;

/**
 * A form that a table lacks.
 *
 * @param score from 0 to 1: about how likely it is, among the forms that were considered
 * @param analogy the A, B and C of the strongest analogy that gives it, or nothing if it is pieced together from several
 */
public record FormGuess(String form, double score, List<String> analogy) {}
