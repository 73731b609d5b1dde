package org.analogyindex.research.evaluation;

import java.util.List;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.jspecify.annotations.Nullable;

/**
 * The scores of some encoders. All were asked the same questions among the same candidates: those for which every one
 * of them has vectors.
 *
 * @param encoders each encoder's own coverage of the index
 * @param top the k of top-k
 * @param scores each encoder's methods and baselines, and then the random bag of words
 * @param edits the same rows for each of the commonest edits, and for all other edits together
 * @param failures each encoder's worst ranks under the first method with A, B and C excluded, one to a cluster
 * @param mask the mask under which the index's analogies hold, if those were asked and it has one
 */
public record Evaluation(
        List<VectorSummary> encoders,
        Coverage coverage,
        int top,
        long seed,
        List<Score> scores,
        List<EditScore> edits,
        List<Failure> failures,
        @Nullable String mask) {
    /**
     * What could be asked.
     *
     * @param available the questions of the index, or of the file
     * @param chosen those that were drawn: all, unless the index has more than the limit
     * @param asked those of the chosen whose sentences all have vectors
     * @param clusters the clusters of those asked
     * @param candidates the sentences that competed: the index's and the questions' own, where they have vectors; 0 in
     *     the multiple-choice form
     * @param missing the first few sentences for want of which a question was not asked
     */
    public record Coverage(long available, int chosen, int asked, int clusters, int candidates, List<String> missing) {}

    /**
     * One method of one encoder, against one set of rivals. The means are null if no question was asked.
     *
     * @param encoder null for the random bag of words
     * @param inputs "allowed" if A, B and C compete with the answer, or else "excluded"
     * @param among "corpus", or in the multiple-choice form "choices", "neighbours" or "reorderings"
     * @param chance the accuracy of guessing, in the multiple-choice form
     */
    public record Score(
            @Nullable String encoder,
            Method method,
            String inputs,
            String among,
            int hits,
            int questions,
            @Nullable Means accuracy,
            @Nullable Means topK,
            @Nullable Means mrr,
            @Nullable Double chance) {}

    /**
     * The two averages of a measure.
     *
     * @param micro over questions
     * @param macro over clusters, each counting once
     */
    public record Means(Estimate micro, Estimate macro) {}

    /** A mean, and its 95% percentile interval from a bootstrap over clusters. One cluster gives no interval. */
    public record Estimate(
            double value, @Nullable Double low, @Nullable Double high) {}

    /** The hits of one row of scores on the questions of one edit, asked in either direction. */
    public record EditScore(
            String edit,
            @Nullable String encoder,
            Method method,
            String inputs,
            String among,
            int hits,
            int questions) {}

    /**
     * A question that an encoder missed.
     *
     * @param given the wrong answer that it ranks first
     * @param rank its rank of the best valid answer
     */
    public record Failure(
            String encoder, String edit, String a, String b, String c, String d, String given, int rank) {}
}
