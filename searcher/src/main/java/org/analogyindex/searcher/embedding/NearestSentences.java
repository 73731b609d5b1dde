package org.analogyindex.searcher.embedding;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;

/**
 * The indexed sentences whose vectors are nearest to that of a sentence, or to a given vector, by exact search.
 *
 * @param vectors the name of the set
 * @param sentence what was asked about, which is not among the neighbours; null if that was a vector
 * @param neighbours the nearest first
 * @param candidates the number of indexed sentences that have a vector
 * @param sentences the number of all indexed sentences
 */
public record NearestSentences(
        String vectors, @Nullable String sentence, List<Match> neighbours, int candidates, int sentences) {
    /** A sentence of the index, and its cosine with what was asked about. */
    public record Match(String sentence, float cosine) {}

    /** One row for each neighbour. */
    public static final Table<NearestSentences> TABLE = new Table<>(
            List.of("sentence", "neighbour", "cosine", "rank", "candidates", "sentences"), 4, NearestSentences::rows);

    private List<List<String>> rows() {
        return IntStream.range(0, neighbours.size())
                .mapToObj(place -> List.of(
                        Objects.requireNonNullElse(sentence, ""),
                        neighbours.get(place).sentence(),
                        Float.toString(neighbours.get(place).cosine()),
                        Integer.toString(place + 1),
                        Integer.toString(candidates),
                        Integer.toString(sentences)))
                .toList();
    }
}
