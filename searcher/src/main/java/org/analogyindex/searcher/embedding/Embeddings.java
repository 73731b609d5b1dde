package org.analogyindex.searcher.embedding;

import java.util.List;
import java.util.Map;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/**
 * The vector sets of an index. A set is checked and matched to the sentences on its first use, and again once it has
 * been replaced. A lookup is one exact pass over the vectors. Thread-safe: after that first use, lookups and
 * evaluations run side by side.
 *
 * <p>A method that takes a name throws {@link org.analogyindex.core.BadInputException} if there is no such set. So does
 * one that takes an encoder, if both it and the set have an identity and those differ.
 */
public interface Embeddings {
    /** The names of the stored sets, in order. This is cheap. */
    List<String> names();

    /** The size of a set, and which sentences it covers. */
    VectorSummary summary(String name);

    /** The encoder that made a set, which is unknown if the vectors were imported. This is cheap. */
    TextEncoder.Identity madeBy(String name);

    /**
     * Sets an encoder's reply beside a formal solution, whose answers count as the right ones. Only stored vectors are
     * used.
     *
     * @param nearest how many of the nearest sentences to list
     */
    default Compared compare(String name, Solution solution, int nearest) {
        return compare(name, solution, nearest, Map.of());
    }

    /** The same, where the encoder, if there is one, is asked for those of A, B, C and the answers that the set lacks. */
    Compared compare(String name, Solution solution, int nearest, @Nullable TextEncoder encoder);

    /** The same, with the caller's own vectors for any of A, B, C and the answers. They go before stored ones. */
    Compared compare(String name, Solution solution, int nearest, Map<String, float[]> own);

    /**
     * The {@code top} other sentences that are nearest to a sentence.
     *
     * @param encoder gives the sentence's vector if the set lacks it
     * @throws org.analogyindex.core.BadInputException if the set lacks it and there is no encoder
     */
    NearestSentences nearest(String name, String sentence, int top, @Nullable TextEncoder encoder);

    /** The {@code top} sentences that are nearest to the caller's own vector, which has the set's dimension. */
    NearestSentences nearest(String name, float[] vector, int top);
}
