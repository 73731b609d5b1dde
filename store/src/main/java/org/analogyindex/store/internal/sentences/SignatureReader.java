package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.analogyindex.store.internal.tables.HashBuckets;
import org.analogyindex.store.internal.tables.StoredTableReader;
import org.analogyindex.store.internal.tables.StoredTables;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.jspecify.annotations.Nullable;

/** Reads the table {@code signatures}, and {@code signature_lookup}, which leads back to sentences. Not thread-safe. */
public final class SignatureReader {
    private static final String VALUES = "signatures";
    private static final String LOOKUP = "signature_lookup";

    private final StoredTableReader values;
    private final StoredTableReader lookup;
    private final Supplier<long @Nullable []> inMemory;
    private long @Nullable [] loaded;

    /** A reader that takes the signatures from memory, once they have been loaded. */
    SignatureReader(StoredTables tables, Supplier<long @Nullable []> inMemory) {
        this.inMemory = inMemory;
        values = tables.read(VALUES);
        lookup = tables.read(LOOKUP);
    }

    public long of(int sentence) {
        if (loaded == null) {
            loaded = inMemory.get();
        }
        return loaded != null ? loaded[sentence] : values.number(sentence);
    }

    /** The sentences that have a signature, in order. Unless hashes collide, they are reorderings of the same tokens. */
    public int[] sentencesWith(long signature) {
        int[] candidates = HashBuckets.candidates(lookup, signature);
        int count = 0;
        for (int sentence : candidates) {
            if (of(sentence) == signature) {
                candidates[count++] = sentence;
            }
        }
        return count == candidates.length ? candidates : Arrays.copyOf(candidates, count);
    }

    static void write(TablesDraft tables, long[] signatures) throws IOException {
        tables.numbers(VALUES, signatures.length, sentence -> signatures[sentence]);
        HashBuckets.write(tables.rows(LOOKUP), signatures, sentence -> sentence);
    }
}
