package org.analogyindex.indexer.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.vectors.KeyFile;
import org.analogyindex.indexer.internal.vectors.RowStorer;
import org.analogyindex.indexer.internal.vectors.VectorFile;
import org.jspecify.annotations.Nullable;

/**
 * A file of vectors, and how to read it.
 *
 * @param file its name, or "-" for standard input
 * @param keys a file that lists the sentence or id of each row. Without it, rows that have no keys of their own are the
 *     index's sentences, in order.
 * @param encoding the encoding of the text in both files
 * @param skipZero whether to leave out rows that are all zero, rather than refuse the file
 */
public record VectorImport(String file, @Nullable String keys, Charset encoding, boolean skipZero) {
    /** A file in UTF-8, with no file of keys. */
    public VectorImport(String file) {
        this(file, null, UTF_8, false);
    }

    public VectorImport withKeys(@Nullable String value) {
        return new VectorImport(file, value, encoding, skipZero);
    }

    public VectorImport withEncoding(Charset value) {
        return new VectorImport(file, keys, value, skipZero);
    }

    public VectorImport withSkipZero(boolean value) {
        return new VectorImport(file, keys, encoding, value);
    }

    /**
     * Stores the vectors under a name in the index in that folder, replacing any set of that name in one step. Rows
     * whose sentences are not in the index are stored too.
     *
     * @throws BadInputException if a file cannot be read rightly; the old set then stands
     */
    public void addTo(Path index, String name, Progress progress) {
        List<String> listed = keys == null ? null : KeyFile.read(keys, encoding, progress);
        RowStorer.Input input = new RowStorer.Input(file, String.valueOf(keys), listed, skipZero);
        RowStorer.store(index, name, input, progress, sink -> VectorFile.read(file, encoding, sink));
    }
}
