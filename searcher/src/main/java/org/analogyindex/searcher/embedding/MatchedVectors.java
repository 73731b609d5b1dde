package org.analogyindex.searcher.embedding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;
import org.analogyindex.store.internal.vectors.VectorSet;

/** A stored set of vectors, matched to the sentences of one index. Not thread-safe. */
final class MatchedVectors {
    static final int MISSING_NAMED = 5;

    private final VectorSet set;
    private final VectorSet.Rows rows;
    private final int[] rowOfSentence;
    private final VectorSummary summary;

    MatchedVectors(String name, VectorSet set, IndexStore store) {
        this.set = set;
        rows = set.rows(store.manifest().tokenizer());
        TextReader texts = store.fields().texts();
        rowOfSentence = new int[store.size()];
        Arrays.setAll(rowOfSentence, sentence -> rows.of(texts.of(sentence)));
        int[] uncovered = IntStream.range(0, store.size())
                .filter(id -> rowOfSentence[id] < 0)
                .toArray();
        List<String> missing = Arrays.stream(uncovered)
                .limit(MISSING_NAMED)
                .mapToObj(texts::of)
                .toList();
        summary = new VectorSummary(
                name, set.dimension(), set.size(), store.size() - uncovered.length, store.size(), missing);
    }

    VectorSet set() {
        return set;
    }

    VectorSummary summary() {
        return summary;
    }

    /** The row of a term, or -1. */
    int rowOf(int term, TextNumbering terms) {
        return term < rowOfSentence.length ? rowOfSentence[term] : rows.of(terms.text(term));
    }
}
