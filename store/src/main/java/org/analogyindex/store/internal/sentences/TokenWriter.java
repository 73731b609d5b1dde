package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.store.internal.tables.HashBuckets;
import org.analogyindex.store.internal.tables.StoredTableWriter;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;

/** Writes what {@link TokenReader} reads. Each sentence becomes one Lucene document. Not thread-safe. */
final class TokenWriter {
    private final TablesDraft tables;
    private final IndexWriter lucene;
    private final List<String> types;
    private final StoredTableWriter ids;
    private final BytesRef[] terms;
    private final int[] counts;
    /** For each token, the last sentence that held it. */
    private final int[] lastHolder;

    private final NewTokens stream = new NewTokens();
    private final List<Field> document;

    /** Starts to write sentences, given the text of each token id. */
    TokenWriter(TablesDraft tables, IndexWriter lucene, List<String> types) throws IOException {
        this.tables = tables;
        this.lucene = lucene;
        this.types = types;
        ids = tables.rows(TokenReader.IDS);
        terms = new BytesRef[types.size()];
        Arrays.setAll(terms, id -> TokenReader.term(id, types.get(id)));
        counts = new int[terms.length];
        lastHolder = new int[terms.length];
        Arrays.fill(lastHolder, -1);
        FieldType type = new FieldType();
        type.setIndexOptions(IndexOptions.DOCS);
        type.setOmitNorms(true);
        document = List.of(new Field(TokenReader.FIELD, stream, type));
    }

    void add(int sentence, int[] tokens) throws IOException {
        DataOutput row = ids.nextRow();
        for (int token : tokens) {
            row.writeVInt(token);
        }
        stream.start(sentence, tokens);
        lucene.addDocument(document);
    }

    void finish() throws IOException {
        ids.finish();
        StoredTableWriter texts = tables.rows(TokenReader.TEXTS);
        for (String type : types) {
            DataOutput row = texts.nextRow();
            for (int i = 0; i < type.length(); i++) {
                row.writeVInt(type.charAt(i));
            }
        }
        texts.finish();
        tables.numbers(TokenReader.COUNTS, counts.length, id -> counts[id]);
        long[] hashes = types.stream().mapToLong(Signature.FULL::weight).toArray();
        HashBuckets.write(tables.rows(TokenReader.LOOKUP), hashes, id -> id);
    }

    /** Gives Lucene each distinct token of one sentence, and counts it. */
    private final class NewTokens extends TokenStream {
        private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
        private int sentence;
        private int[] tokens = {};
        private int next;

        void start(int sentence, int[] tokens) {
            this.sentence = sentence;
            this.tokens = tokens;
            next = 0;
        }

        @Override
        public boolean incrementToken() {
            while (next < tokens.length) {
                int token = tokens[next++];
                if (lastHolder[token] != sentence) {
                    lastHolder[token] = sentence;
                    counts[token]++;
                    clearAttributes();
                    term.setBytesRef(terms[token]);
                    return true;
                }
            }
            return false;
        }
    }
}
