package org.analogyindex.research.evaluation;

import java.util.List;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.indexer.vectors.VectorImport;
import org.jspecify.annotations.Nullable;

/** One encoder of an evaluation: its name in the results, and where its vectors come from. */
public final class VectorSource {
    final String name;
    final boolean stored;
    final @Nullable TextEncoder encoder;
    final @Nullable VectorImport file;

    private VectorSource(String name, boolean stored, @Nullable TextEncoder encoder, @Nullable VectorImport file) {
        this.name = name;
        this.stored = stored;
        this.encoder = encoder;
        this.file = file;
    }

    /** A set that is stored in the index. */
    public static VectorSource stored(String name) {
        return new VectorSource(name, true, null, null);
    }

    /** A stored set, and the encoder that made it, which is given only the texts that the set lacks. */
    public static VectorSource stored(String name, TextEncoder encoder) {
        return new VectorSource(name, true, encoder, null);
    }

    /** An encoder, which is given each text that the evaluation needs once. The caller closes it. */
    public static VectorSource of(String name, TextEncoder encoder) {
        return new VectorSource(name, false, encoder, null);
    }

    /**
     * A file of vectors, whose rows must have keys of their own or in a file of keys. A text gets the row with its very
     * text or id, or else the first that differs only in case. Other rows are passed over, so the file may be huge.
     */
    public static VectorSource of(String name, VectorImport file) {
        return new VectorSource(name, false, null, file);
    }

    /** The files that it reads. */
    List<String> inputs() {
        if (file == null) {
            return List.of();
        }
        return file.keys() == null ? List.of(file.file()) : List.of(file.file(), file.keys());
    }
}
