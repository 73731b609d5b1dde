package org.analogyindex.store.internal.sentences;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.analogyindex.store.internal.tables.StoredTableReader;
import org.analogyindex.store.internal.tables.StoredTables;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One commit of an index, open for reading. Any read may throw {@link DamagedIndexException}, and none gives bytes that
 * have not been checked. Thread-safe; the field readers that it hands out are not.
 */
public final class IndexStore implements Closeable {
    /** The table whose rows are the buckets of the corpus's {@link Ngrams}. */
    static final String NGRAMS = "ngrams";

    /** The table that holds a lexicon which is not built in. Other indexes lack it. */
    static final String LEXICON = "lexicon";

    /** The commit that was asked for. */
    private final CommitReader origin;
    /** The commit that is read: the same, or its converted copy. */
    private final CommitReader commit;

    private final DirectoryReader reader;
    private final StoredTables tables;
    private final Manifest manifest;
    private volatile long @Nullable [] loadedSignatures;

    /** The readers of all fields, for one thread at a time. They are cheap to make, and quicker when used again. */
    public record Fields(TextReader texts, TokenReader tokens, SignatureReader signatures, RatioReader ratios) {}

    private IndexStore(CommitReader origin, CommitReader commit, IOFunction<DirectoryReader, DirectoryReader> filter)
            throws IOException {
        this.origin = origin;
        this.commit = commit;
        commit.verifyChecksums(); // Lucene has only the postings, which are a small part of the index.
        Manifest stored = Manifest.read(commit);
        reader = filter.apply(commit.lucene());
        tables = new StoredTables(commit);
        manifest = stored.withTokenizer(stored.tokenizer().withAnalyses(StoredAnalyses.of(tables, stored)));
    }

    /** Opens the newest commit of the index in a folder. */
    public static IndexStore open(Path folder) throws IOException {
        return open(new IndexFolder(folder).openForReading(), folder.toString());
    }

    /**
     * Opens the newest commit in a Lucene directory, which {@link #close} then closes too.
     *
     * @param name what to call the index in an error message
     * @throws DamagedIndexException if the commit cannot be read
     * @throws BadInputException if it has a format that this version cannot read
     */
    public static IndexStore open(Directory directory, String name) throws IOException {
        return open(directory, name, reader -> reader);
    }

    /** The same, but reading through a filter that is put around Lucene's reader. */
    public static IndexStore open(Directory directory, String name, IOFunction<DirectoryReader, DirectoryReader> filter)
            throws IOException {
        return open(directory, name, filter, ConvertedCopies.OF_USER);
    }

    static IndexStore open(
            Directory directory,
            String name,
            IOFunction<DirectoryReader, DirectoryReader> filter,
            ConvertedCopies copies)
            throws IOException {
        return CommitReader.open(
                directory,
                StoredName.ofIndex(name),
                origin -> Manifest.formatOf(origin) == Manifest.FORMAT
                        ? new IndexStore(origin, origin, filter)
                        : copies.open(origin, Manifest.read(origin), copy -> new IndexStore(origin, copy, filter)));
    }

    /** Checks every byte now. Reads check their own, so only a caller that wants to know of any damage needs this. */
    public void verifyChecksums() {
        origin.verifyChecksums();
        tables.verifyChecksums();
    }

    /** Where the Lucene directory is, or null if it is in memory. */
    public @Nullable Path folder() {
        return origin.folder();
    }

    /** An id that no other commit has, in this folder or any other. */
    public String commitId() {
        return origin.id();
    }

    public Manifest manifest() {
        return manifest;
    }

    /** The number of sentences. Their ids run from 0, in the order in which the input first gave them. */
    public int size() {
        return reader.maxDoc();
    }

    /**
     * The signature of each sentence, for jobs that read millions. They are loaded on the first call, and from then on
     * all field readers read them from memory. The array must not be changed.
     */
    public long[] loadSignatures() {
        long[] all = loadedSignatures;
        if (all == null) {
            all = new long[size()];
            Arrays.setAll(all, fields().signatures()::of);
            loadedSignatures = all;
        }
        return all;
    }

    /** New field readers. */
    public Fields fields() {
        SignatureReader signatures = new SignatureReader(tables, () -> loadedSignatures);
        return new Fields(
                new TextReader(tables, manifest.files()),
                new TokenReader(tables, reader.leaves().get(0).reader()),
                signatures,
                new RatioReader(tables, signatures));
    }

    /** A new reader of the corpus's n-gram counts, for one thread at a time. It takes unmasked tokens. */
    public Ngrams ngrams() {
        StoredTableReader buckets = tables.read(NGRAMS);
        Signature signature = manifest.signature();
        Mask mask = manifest.tokenizer().mask();
        return new Ngrams(
                buckets.rows(),
                bucket -> BytesRef.deepCopyOf(buckets.row(bucket)).bytes,
                token -> signature.weight(mask == null ? token : mask.apply(token)));
    }

    /** The rows that {@link IndexDraft#writeLexicon} took, each read when it is asked for. The list is thread-safe. */
    public List<String> lexiconRows() {
        if (!tables.has(LEXICON)) {
            return List.of();
        }
        StoredTableReader rows = tables.read(LEXICON);
        class Rows extends AbstractList<String> implements RandomAccess {
            @Override
            public synchronized String get(int row) {
                return rows.row(row).utf8ToString();
            }

            @Override
            public int size() {
                return rows.rows();
            }
        }
        return new Rows();
    }

    /** The Lucene reader, for text queries on {@link TokenReader#FIELD}. */
    public DirectoryReader reader() {
        return reader;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(tables, reader, commit, origin);
    }
}
