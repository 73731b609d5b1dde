package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.commit.CommitWriter;
import org.analogyindex.store.internal.commit.StoredName;
import org.analogyindex.store.internal.tables.StoredTableWriter;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;

/**
 * Writes a new index, which replaces the old one when it is committed. See {@link CommitWriter}. Not thread-safe.
 */
public final class IndexDraft implements Closeable {
    private final CommitWriter writer;
    private final TablesDraft tables;
    private List<String> files = List.of();
    private int tokenIds;
    private int translated;

    /**
     * Starts to replace whatever index a Lucene directory holds. The caller closes the directory.
     *
     * @param name what to call the index in an error message
     * @throws BadInputException if another build is under way there
     */
    public IndexDraft(Directory directory, String name) throws IOException {
        this(directory, name, true);
    }

    private IndexDraft(Directory directory, String name, boolean discardDamaged) throws IOException {
        writer = new CommitWriter(directory, StoredName.ofIndex(name), discardDamaged);
        tables = new TablesDraft(directory);
        tables.deleteStale();
    }

    /** Like the constructor, for a caller that will read the old index: a damaged one is refused, and left as it is. */
    public static IndexDraft toExtend(Directory directory, String name) throws IOException {
        return new IndexDraft(directory, name, false);
    }

    /**
     * Takes all sentences, in the order of their ids.
     *
     * @param types the text of each token id
     */
    public void write(List<String> types, Iterator<SentenceRecord> sentences) throws IOException {
        TextReader.Writer texts = new TextReader.Writer(tables);
        StoredAnalyses.Writer analyses = new StoredAnalyses.Writer();
        TokenWriter tokens = new TokenWriter(tables, writer.lucene(), types);
        StoredTableWriter ngrams = tables.rows(IndexStore.NGRAMS);
        LongArrayList signatures = new LongArrayList();
        for (int id = 0; sentences.hasNext(); id++) {
            SentenceRecord sentence = sentences.next();
            texts.add(id, sentence.originals());
            analyses.add(id, sentence.originals());
            tokens.add(id, sentence.tokens());
            ngrams.nextRow().writeBytes(sentence.ngrams(), sentence.ngrams().length);
            signatures.add(sentence.signature());
        }
        texts.finish();
        analyses.finish(tables);
        tokens.finish();
        ngrams.finish();
        SignatureReader.write(tables, signatures.toLongArray());
        writer.mergeSegments();
        files = texts.files();
        tokenIds = types.size();
        translated = texts.translated();
    }

    /** Takes the rows of a lexicon that is not built in, so that the index can answer without its file. */
    public void writeLexicon(List<String> rows) throws IOException {
        if (!rows.isEmpty()) {
            StoredTableWriter table = tables.rows(IndexStore.LEXICON);
            for (String row : rows) {
                byte[] bytes = row.getBytes(StandardCharsets.UTF_8);
                table.nextRow().writeBytes(bytes, bytes.length);
            }
            table.finish();
        }
    }

    /** Takes what the search found, after the sentences. */
    public void write(RatioRecords ratios, int threads) throws IOException {
        RatioReader.write(tables, ratios, threads);
    }

    /** The names of the files that the sentences came from. */
    public List<String> files() {
        return files;
    }

    /** Publishes what was written, all at once. */
    public void commit(Tokenizer tokenizer, Signature signature, Statistics statistics, List<String> inputMarks)
            throws IOException {
        Map<String, String> data = new Manifest(
                        Manifest.FORMAT, tokenizer, signature, tokenIds, files, translated, statistics, inputMarks)
                .write();
        data.putAll(tables.sync());
        writer.commit(data);
        tables.deleteStale();
        ConvertedCopies.OF_USER.deleteOrphans(); // The commit may have replaced one of an old format.
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(tables, writer);
    }
}
