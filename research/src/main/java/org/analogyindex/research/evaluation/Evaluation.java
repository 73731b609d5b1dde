package org.analogyindex.research.evaluation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.jspecify.annotations.Nullable;

/**
 * The scores of some encoders. All were asked the same questions among the same candidates: those for which every one
 * of them has vectors.
 *
 * @param encoders each encoder's own coverage: of the index for a stored set, and else of the texts that were needed.
 *     A model that brings its own scores has no dimension, and covers questions.
 * @param top the k of top-k
 * @param scores each encoder's methods and baselines, and then the baselines that use no encoder
 * @param groups the same rows for each named group
 * @param phenomena the same rows for each phenomenon that was found
 * @param contrasts the same rows for each term in which the questions of a group differ, in a dataset of grammar
 * @param edits the same rows for each of the weakest edits, and for all other edits together
 * @param differences for each two encoders and each of those rows, how far the first is ahead
 * @param shortcuts the baselines that leave terms out, and yet are not clearly behind an encoder's first method
 * @param failures each encoder's worst ranks under the first method with A, B and C excluded, one to a cluster
 * @param mask the mask under which the index's analogies hold, if those were asked and it has one
 */
public record Evaluation(
        List<VectorSummary> encoders,
        Coverage coverage,
        int top,
        long seed,
        List<Score> scores,
        List<PartScore> groups,
        List<PartScore> phenomena,
        List<PartScore> contrasts,
        List<PartScore> edits,
        List<Difference> differences,
        List<Shortcut> shortcuts,
        List<Failure> failures,
        @Nullable String mask) {
    /**
     * What could be asked.
     *
     * @param available the questions of the index, or of the file
     * @param chosen those that were drawn: all, unless the index has more than the limit
     * @param asked those of the chosen whose sentences all have vectors
     * @param clusters the clusters of those asked, or their groups
     * @param grouped whether the questions came in groups, which then take the place of clusters
     * @param candidates the sentences that competed: the index's and the questions' own, where they have vectors; 0 in
     *     the multiple-choice form
     * @param excludedAnswers the questions whose only answer is A, B or C, and is excluded with them
     * @param missing the first few sentences for want of which a question was not asked
     */
    public record Coverage(
            long available,
            int chosen,
            int asked,
            int clusters,
            boolean grouped,
            int candidates,
            int excludedAnswers,
            List<String> missing) {}

    /**
     * One method of one encoder, against one set of rivals. The means are null if no question was asked.
     *
     * @param encoder null for a baseline that uses none
     * @param inputs "allowed" if A, B and C compete with the answer, or else "excluded"
     * @param among "corpus", or in the multiple-choice form "choices", "neighbours", "reorderings" or "triplets"
     * @param hits in that form, an answer that ties with k - 1 other choices is 1/k of a hit, and the sum is rounded
     * @param chance the accuracy of guessing, in that form
     * @param macroChance its macro average, which differs where groups have unequal numbers of choices
     * @param wholeGroups in that form, if the questions come in groups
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
            @Nullable Double chance,
            @Nullable Double macroChance,
            @Nullable WholeGroups wholeGroups) {}

    /** The share of groups in which every question is a hit, and the share that guessing would get. */
    public record WholeGroups(Estimate share, double chance) {}

    /**
     * The two averages of a measure.
     *
     * @param micro over questions
     * @param macro over clusters, each counting once
     */
    public record Means(Estimate micro, Estimate macro) {}

    /** A mean, and its 95% interval, from a jackknife over groups or clusters and over changed words. Too few give none. */
    public record Estimate(
            double value, @Nullable Double low, @Nullable Double high) {}

    /** Some of the questions: one group's, one phenomenon's, one edit's in either direction, or one contrast's. At most one is set. */
    public record Part(
            @Nullable String group,
            @Nullable String phenomenon,
            @Nullable String edit,
            @Nullable String contrast) {
        /** All the questions. */
        public static final Part WHOLE = new Part(null, null, null, null);

        /** Whichever is set, or an empty text for the whole. */
        public String name() {
            return Stream.of(group, phenomenon, edit, contrast)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("");
        }
    }

    /** One row of scores on a part of the questions. */
    public record PartScore(
            @JsonUnwrapped Part part,
            @Nullable String encoder,
            Method method,
            String inputs,
            String among,
            int hits,
            int questions,
            Estimate accuracy) {}

    /** One encoder's accuracy less another's. The interval is paired. Beside given scores, the method is the encoder's. */
    public record Difference(
            @JsonUnwrapped Part part,
            String encoder,
            String other,
            Method method,
            String inputs,
            String among,
            Means accuracy) {}

    /**
     * A baseline that does as well as the full method, as far as these questions can tell.
     *
     * @param lead the method's accuracy less the baseline's, with a paired interval that reaches down to 0 or below
     */
    public record Shortcut(
            String encoder, Method method, Method baseline, String inputs, String among, Estimate lead) {}

    /**
     * A question that an encoder missed.
     *
     * @param given the wrong answer that it ranks first
     * @param rank its rank of the best valid answer
     */
    public record Failure(
            String encoder, String edit, String a, String b, String c, String d, String given, int rank) {}
}
