/**
 * Builds one index on a Spark cluster. The driver reads, tokenizes and writes as a local build does; {@link
 * org.analogyindex.spark.SparkExtractor} moves the search between them to the executors, in three stages.
 *
 * <ol>
 *   <li><b>Search.</b> Every executor gets the sorted corpus, and makes the same plan from it. A <em>task</em> runs some of
 *       the plan's parts, or reads their result from the checkpoint.
 *   <li><b>Merge.</b> The results are shuffled into <em>slices</em>. A slice adds up counts, drops the pairs that
 *       several tasks found, and sorts its range of ratios into classes as a local build does.
 *   <li><b>Gather.</b> The driver fetches as many slices at a time as suit its heap, and puts their pairs in order in a file.
 * </ol>
 *
 * <p>A task's result depends on its number alone, and every count travels in the shuffle, of which Spark takes one copy
 * for each task. So a task may be lost, repeated or restored without changing the index.
 */
@NullMarked
package org.analogyindex.spark;

import org.jspecify.annotations.NullMarked;
