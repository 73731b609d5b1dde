package org.analogyindex.indexer.vectors;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.vectors.RowStorer;
import org.jspecify.annotations.Nullable;

/**
 * Vectors that a program has computed, to be stored as {@link VectorImport} stores those of a file.
 *
 * @param rows one vector for each sentence. They are neither copied nor changed.
 * @param keys the sentence or id of each row. Without them, the rows are the index's sentences, in order.
 * @param skipZero whether to leave out rows that are all zero, rather than refuse them
 */
public record InMemoryVectors(List<float[]> rows, @Nullable List<String> keys, boolean skipZero) {
    /** One row for each sentence of the index, in the order of their ids. */
    public InMemoryVectors(List<float[]> rows) {
        this(rows, null, false);
    }

    public InMemoryVectors withKeys(List<String> value) {
        return new InMemoryVectors(rows, value, skipZero);
    }

    public InMemoryVectors withSkipZero(boolean value) {
        return new InMemoryVectors(rows, keys, value);
    }

    /**
     * Stores the vectors under a name in the index in that folder, replacing any set of that name in one step.
     *
     * @throws BadInputException if the rows do not fit the keys or the index; the old set then stands
     */
    public void addTo(Path index, String name, Progress progress) {
        RowStorer.Input input = new RowStorer.Input("the list of vectors", "the list of keys", keys, skipZero);
        RowStorer.store(index, name, input, progress, sink -> {
            int number = 0;
            for (float[] row : rows) {
                sink.accept(
                        null,
                        IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray(),
                        "row " + number++);
            }
        });
    }
}
