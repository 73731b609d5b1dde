package org.analogyindex.research.evaluation;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Method;
import org.jspecify.annotations.Nullable;

/**
 * How to evaluate. Results never depend on the number of threads.
 *
 * @param methods the methods to score, where they differ from 3cosadd; the baselines are always added
 * @param top the k of top-k
 * @param sample the most analogies of the index to ask; past this, a uniform sample is asked
 * @param edits how many of the weakest edits get a row of their own
 * @param seed the seed of the sample and of the random bag of words
 * @param report where to write an HTML comparison, if one is wanted
 * @param predictions where to write each encoder's answer to each question, as JSON Lines
 * @param figures a folder for the report's figures, as SVG
 * @param latex where to write the scores as LaTeX tables
 * @param phenomena a file of rules that replaces the lexicon's phenomena
 * @param force whether an output may replace a file that is not our own unedited output; an input is never replaced
 */
@RecordBuilder
public record EvaluationOptions(
        List<Method> methods,
        int top,
        int sample,
        int edits,
        long seed,
        int threads,
        @Nullable Path report,
        @Nullable Path predictions,
        @Nullable Path figures,
        @Nullable Path latex,
        @Nullable Path phenomena,
        boolean force)
        implements EvaluationOptionsBuilder.With {
    public static final EvaluationOptions DEFAULT = new EvaluationOptions(
            List.of(Method.ADD, Method.MULTIPLY, Method.AVERAGE, Method.DIRECTION),
            10,
            100_000,
            10,
            0,
            Parallel.allCores(),
            null,
            null,
            null,
            null,
            null,
            false);

    public EvaluationOptions {
        methods = methods.stream()
                .filter(method -> !method.isBaseline() && method != Method.COSINE && method != Method.SCORES)
                .distinct()
                .toList();
        if (methods.isEmpty()) {
            throw new BadInputException("methods", "name a method that is no baseline, such as 3cosadd", null);
        }
        Limits.requireRange("top", top, 1, Integer.MAX_VALUE);
        Limits.requireRange("sample", sample, 1, 1_000_000);
        Limits.requireRange("edits", edits, 0, Integer.MAX_VALUE);
        Limits.requireRange("threads", threads, 1, Limits.THREADS);
    }
}
