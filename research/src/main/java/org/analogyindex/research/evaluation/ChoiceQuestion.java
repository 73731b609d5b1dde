package org.analogyindex.research.evaluation;

import java.util.List;

/**
 * A multiple-choice question as a model gets it, without its answer.
 *
 * @param id the id that its file gives it, or else its place among the questions, from 0
 */
public record ChoiceQuestion(String id, String a, String b, String c, List<String> choices) {}
