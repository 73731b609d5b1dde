package org.analogyindex.store.internal.sentences;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.internal.equation.Ngrams;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One commit of an index, open for reading. Opening reads the manifest and maps the files. Thread-safe; the field
 * readers that it hands out are not.
 */
public final class IndexStore implements Closeable {
    private final CommitReader commit;
    private final DirectoryReader reader;
    private final LeafReader segment;
    private final Manifest manifest;
    private volatile long @Nullable [] loadedSignatures;
    private TokenReader.@Nullable Table tokenTable;

    /** The readers of all fields, for one thread at a time. They are cheap to make, and quicker when used again. */
    public record Fields(TextReader texts, TokenReader tokens, SignatureReader signatures, RatioReader ratios) {}

    private IndexStore(CommitReader commit, DirectoryReader reader, String name) {
        this.commit = commit;
        this.reader = reader;
        Manifest stored = Manifest.read(commit.data(), name);
        segment = reader.leaves().get(0).reader();
        manifest = stored.withTokenizer(stored.tokenizer().withAnalyses(StoredAnalyses.of(segment, stored)));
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
        return CommitReader.open(
                directory,
                StoredName.ofIndex(name),
                commit -> new IndexStore(commit, filter.apply(commit.lucene()), name));
    }

    /** Whatever reads the index in bulk calls this first. See {@link CommitReader#verifyChecksums}. */
    public void verifyChecksums() {
        commit.verifyChecksums();
    }

    /** An id that no other commit has, in this folder or any other. */
    public String commitId() {
        return commit.id();
    }

    public Manifest manifest() {
        return manifest;
    }

    /** The number of sentences. Their ids run from 0, in the order in which the input first gave them. */
    public int size() {
        return segment.maxDoc();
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
        SignatureReader signatures = new SignatureReader(segment, manifest.format(), () -> loadedSignatures);
        return new Fields(
                new TextReader(segment, manifest),
                new TokenReader(segment, manifest.format(), manifest.tokenIds(), this::tokenTable),
                signatures,
                manifest.format() == 1
                        ? new PostedRatios(segment, signatures)
                        : new PackedRatios(reader.leaves().get(1).reader(), signatures));
    }

    private synchronized TokenReader.Table tokenTable() {
        if (tokenTable == null) {
            TokenReader.Table table = new TokenReader.Table(new String[manifest.tokenIds()], new HashMap<>());
            Fields fields = fields();
            for (int sentence = 0; sentence < size(); sentence++) {
                int[] ids = fields.tokens().of(sentence);
                if (Arrays.stream(ids).anyMatch(id -> table.texts()[id] == null)) {
                    List<String> tokens = manifest.tokenizer().tokens(fields.texts().of(sentence));
                    for (int i = 0; i < ids.length; i++) {
                        table.texts()[ids[i]] = tokens.get(i);
                        table.ids().put(tokens.get(i), ids[i]);
                    }
                }
            }
            tokenTable = table;
        }
        return tokenTable;
    }

    /** A new reader of the corpus's n-gram counts, for one thread at a time. */
    public Ngrams ngrams() {
        return NgramBuckets.read(segment, manifest);
    }

    /** The Lucene reader, for text queries on {@link TokenReader#FIELD}. */
    public DirectoryReader reader() {
        return reader;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, commit);
    }
}
