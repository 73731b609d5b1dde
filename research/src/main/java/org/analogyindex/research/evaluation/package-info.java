/**
 * Scores sentence encoders on analogy questions, by exact search. {@link org.analogyindex.research.evaluation.Evaluator}
 * takes stored vector sets, encoders or files of vectors, and a {@link org.analogyindex.research.evaluation.QuestionSet}, ranks each right answer among
 * its rivals, and averages the ranks over questions and over clusters or named groups.
 */
@NullMarked
package org.analogyindex.research.evaluation;

import org.jspecify.annotations.NullMarked;
