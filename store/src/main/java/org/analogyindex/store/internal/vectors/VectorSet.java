package org.analogyindex.store.internal.vectors;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.commit.ColumnReader;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BytesRef;

/** One commit of a vector set, open for reading. The vectors stay on disk. Thread-safe; its readers are not. */
public final class VectorSet implements Closeable {
    /** The most dimensions that a vector may have. */
    private static final int MOST_DIMENSIONS = 8192;

    static final String FORMAT_KEY = "analogy_vectors_format";
    static final String FORMAT = "1";
    static final String DIMENSION = "dimension";
    static final String MODEL = "model";
    static final String ENDPOINT = "endpoint";
    static final String FINGERPRINT = "fingerprint";
    static final String KEY = "key";
    static final String ID = "id";
    static final String LOOSE_ID = "loose_id";
    static final String VECTOR = "vector";

    private final CommitReader commit;
    private final LeafReader segment;
    private final int dimension;

    /** Every use of a set reads all of it, so its checksums are verified at once. */
    VectorSet(CommitReader commit, String name) {
        Map<String, String> data = commit.data();
        if (!FORMAT.equals(data.get(FORMAT_KEY))) {
            throw new BadInputException(
                    "the vector set " + name + " was written by another version",
                    StoredName.ofVectors(name).cure());
        }
        commit.verifyChecksums();
        this.commit = commit;
        segment = commit.lucene().leaves().get(0).reader();
        dimension = Integer.parseInt(Objects.requireNonNull(data.get(DIMENSION)));
    }

    /** Refuses a dimension that no set may have. The source is what a message calls the vectors' file or encoder. */
    public static void checkDimension(String source, long dimension) {
        if (dimension < 1 || dimension > MOST_DIMENSIONS) {
            throw new BadInputException(source + " has vectors of " + dimension
                    + " dimensions, where 1 to 8,192 are allowed; each sentence is one row");
        }
    }

    public int dimension() {
        return dimension;
    }

    /** The encoder that made the vectors. */
    public TextEncoder.Identity madeBy() {
        return madeBy(commit);
    }

    /** Sets that were written before encoders were remembered lack these keys. */
    static TextEncoder.Identity madeBy(CommitReader commit) {
        Map<String, String> data = commit.data();
        return new TextEncoder.Identity(
                data.getOrDefault(MODEL, ""), data.getOrDefault(ENDPOINT, ""), data.getOrDefault(FINGERPRINT, ""));
    }

    /** The id of each row's key. */
    public LongStream ids() {
        return IntStream.range(0, size()).mapToLong(new ColumnReader(segment, ID)::number);
    }

    /** Reads every row, in order, into one array. */
    public void read(VectorJournal.RowConsumer rows) throws IOException {
        ColumnReader keys = new ColumnReader(segment, KEY);
        Vectors vectors = vectors();
        float[] unit = new float[dimension];
        for (int row = 0; row < size(); row++) {
            vectors.read(row, unit);
            rows.accept(keys.bytes(row).utf8ToString(), unit);
        }
    }

    /** The number of rows. */
    public int size() {
        return segment.maxDoc();
    }

    /** Whether the set has been neither replaced nor deleted since it was opened. */
    public boolean isCurrent() throws IOException {
        return commit.isCurrent();
    }

    /** A new reader of vectors. */
    public Vectors vectors() {
        return new Vectors();
    }

    /** A new finder of rows, which loads the id of every row. */
    public Rows rows(Tokenizer tokenizer) {
        return new Rows(tokenizer);
    }

    @Override
    public void close() throws IOException {
        commit.close();
    }

    /** Reads vectors by their row, most quickly in rising order. */
    public final class Vectors {
        private final ColumnReader column = new ColumnReader(segment, VECTOR);

        private Vectors() {}

        /** Copies a row's unit vector to the start of an array. */
        public void read(int row, float[] into) {
            BytesRef value = column.bytes(row);
            ByteBuffer.wrap(value.bytes, value.offset, value.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer()
                    .get(into, 0, dimension);
        }
    }

    /** Finds the row of a text. */
    public final class Rows {
        private final Tokenizer tokenizer;
        private final ColumnReader keys = new ColumnReader(segment, KEY);
        private final Long2IntMap byId = new Long2IntOpenHashMap(size());

        /** The first row of each loose id, and for each row the next one with its loose id, or -1. */
        private final Long2IntMap firstLoose = new Long2IntOpenHashMap();

        private int[] nextLoose = {};

        private Rows(Tokenizer tokenizer) {
            this.tokenizer = tokenizer;
            ColumnReader ids = new ColumnReader(segment, ID);
            for (int row = 0; row < size(); row++) {
                byId.putIfAbsent(ids.number(row), row);
            }
        }

        /**
         * The row whose key is this very text, or else the first whose key has the same tokens before masking, or else
         * -1. So a file with both "Paris" and "paris" gives each its own vector, and one with either serves both.
         */
        public int of(String text) {
            int exact = byId.getOrDefault(TextIds.of(text), -1);
            if (exact >= 0) {
                return exact;
            }
            if (nextLoose.length == 0) {
                loadLooseIds();
            }
            int row = withSameTokens(text, TextIds.loose(text));
            return row >= 0 ? row : withSameTokens(text, TextIds.formerLoose(text));
        }

        private int withSameTokens(String text, long looseId) {
            int row = firstLoose.getOrDefault(looseId, -1);
            List<String> tokens = row < 0 ? List.of() : tokenizer.unmaskedTokens(text);
            while (row >= 0
                    && !tokenizer.unmaskedTokens(keys.bytes(row).utf8ToString()).equals(tokens)) {
                row = nextLoose[row];
            }
            return row;
        }

        private void loadLooseIds() {
            ColumnReader column = new ColumnReader(segment, LOOSE_ID);
            long[] ids = new long[size()];
            for (int row = 0; row < ids.length; row++) {
                ids[row] = column.number(row);
            }
            nextLoose = new int[ids.length];
            for (int row = ids.length - 1; row >= 0; row--) {
                nextLoose[row] = firstLoose.getOrDefault(ids[row], -1);
                firstLoose.put(ids[row], row);
            }
        }
    }
}
