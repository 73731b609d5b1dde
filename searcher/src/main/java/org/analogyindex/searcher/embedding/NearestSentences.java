package org.analogyindex.searcher.embedding;

import java.util.ArrayList;
import java.util.List;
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
        List<List<String>> rows = new ArrayList<>();
        for (Match match : neighbours) {
            rows.add(Table.row(sentence, match.sentence(), match.cosine(), rows.size() + 1, candidates, sentences));
        }
        return rows;
    }
}
