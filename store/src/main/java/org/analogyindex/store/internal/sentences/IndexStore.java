package org.analogyindex.store.internal.sentences;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.equation.Ngrams;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;

/**
 * One commit of an index, open for reading. Opening reads the manifest and maps the files. Thread-safe; the field
 * readers that it hands out are not.
 */
public final class IndexStore implements Closeable {
    private final DirectoryReader reader;
    private final LeafReader segment;
    private final Manifest manifest;

    /** The readers of all fields, for one thread at a time. They are cheap to make, and quicker when used again. */
    public record Fields(TextReader texts, TokenReader tokens, SignatureReader signatures, RatioReader ratios) {}

    /**
     * Reads the index that a Lucene reader has open.
     *
     * @param name what to call the index in an error message
     */
    public IndexStore(DirectoryReader reader, String name) throws IOException {
        this.reader = reader;
        manifest = Manifest.read(reader.getIndexCommit().getUserData(), name);
        segment = reader.leaves().get(0).reader();
    }

    /**
     * Opens the newest commit in a Lucene directory, which {@link #close} then closes too.
     *
     * @throws BadInputException if it is damaged, or of a format that this version cannot read
     */
    public static IndexStore open(Directory directory, String name) throws IOException {
        return open(directory, name, reader -> reader);
    }

    /** The same, but reading through a filter that is put around Lucene's reader. */
    public static IndexStore open(Directory directory, String name, IOFunction<DirectoryReader, DirectoryReader> filter)
            throws IOException {
        DirectoryReader reader = null;
        try {
            reader = DirectoryReader.open(directory);
            return new IndexStore(filter.apply(reader), name);
        } catch (CorruptIndexException
                | IndexFormatTooNewException
                | IndexFormatTooOldException
                | NoSuchFileException
                | EOFException e) {
            IOUtils.closeWhileHandlingException(reader, directory);
            throw new BadInputException(
                    name + " is damaged, or was written by another version: build it again (" + e.getMessage() + ")",
                    e);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(reader, directory);
            throw e;
        }
    }

    public Manifest manifest() {
        return manifest;
    }

    /** The number of sentences. Their ids run from 0, in the order in which the input first gave them. */
    public int size() {
        return segment.maxDoc();
    }

    /** New field readers. */
    public Fields fields() {
        SignatureReader signatures = new SignatureReader(segment);
        return new Fields(
                new TextReader(segment, manifest.files()),
                new TokenReader(segment),
                signatures,
                new RatioReader(segment, signatures));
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
        IOUtils.close(reader, reader.directory());
    }
}
