package org.analogyindex.indexer.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.corpus.LineReader;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.indexer.internal.corpus.Unpacker;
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
        RowStorer.Input input = new RowStorer.Input(file, String.valueOf(keys), listedKeys(progress), skipZero);
        RowStorer.store(index, name, input, progress, sink -> VectorFile.read(file, encoding, sink));
    }

    private @Nullable List<String> listedKeys(Progress progress) {
        if (keys == null) {
            return null;
        }
        List<String> listed = new ArrayList<>();
        if (!keys.endsWith(".txt")
                || !Unpacker.open(keys, (name, in) -> addPlain(new LineReader(name, in, encoding), listed))) {
            QuestionReader.read(keys, 1, encoding, row -> listed.add(row.cells().get(0)))
                    .forEach(progress::note);
        }
        return listed;
    }

    /** Takes each line as it stands, unless there are tabs: a dataset's sentences may all look like rows of CSV. */
    private static boolean addPlain(LineReader lines, List<String> listed) throws IOException {
        if (lines.head().stream().anyMatch(line -> line.strip().contains("\t"))) {
            return false;
        }
        for (String line; (line = lines.next()) != null; ) {
            if (!line.isBlank()) {
                listed.add(line);
            }
        }
        return true;
    }
}
