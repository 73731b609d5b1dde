package org.analogyindex.core.layout;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.BytesRef;

/**
 * Reads sentences as tokens, after masking. Not thread-safe.
 *
 * <p>The column {@code token_ids} holds a sentence's length and ids. An id only tells tokens apart. The field {@code
 * token} has postings for each token's text.
 */
public final class Tokens {
    /** The name of the field that has the tokens' texts as its terms. */
    public static final String FIELD = "token";

    private static final String IDS = "token_ids";

    private final Columns.Bytes ids;
    private final TermField terms;

    Tokens(LeafReader reader) {
        ids = new Columns.Bytes(reader, IDS);
        terms = new TermField(reader, FIELD);
    }

    /** A sentence's token ids, in a new array. */
    public int[] of(int sentence) {
        ByteArrayDataInput in = ids.open(sentence);
        int[] tokens = new int[in.readVInt()];
        for (int i = 0; i < tokens.length; i++) {
            tokens[i] = in.readVInt();
        }
        return tokens;
    }

    /** How many sentences hold a token. */
    public int sentenceCount(String token) {
        return terms.count(new BytesRef(token));
    }

    /** The first sentences that hold a token, in order. */
    public int[] sentencesWith(String token, int limit) {
        return terms.documents(new BytesRef(token), limit);
    }

    static final class Writer extends TokenStream {
        private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
        private final Columns.BytesWriter ids = new Columns.BytesWriter(IDS);
        private final BytesRef[] texts;
        /** For each type, the last document that posted it, counting from 1. */
        private final int[] postedIn;

        private int documents;
        private int[] tokens = {};
        private int next;

        Writer(Document document, List<String> types) {
            super(AttributeFactory.DEFAULT_ATTRIBUTE_FACTORY);
            texts = types.stream().map(BytesRef::new).toArray(BytesRef[]::new);
            postedIn = new int[texts.length];
            document.add(ids.field);
            document.add(new Field(FIELD, this, TermField.type(IndexOptions.DOCS, true)));
        }

        void set(int[] sentence) throws IOException {
            tokens = sentence;
            next = 0;
            documents++;
            ids.reset().writeVInt(sentence.length);
            for (int token : sentence) {
                ids.writeVInt(token);
            }
        }

        @Override
        public boolean incrementToken() {
            while (next < tokens.length) {
                int token = tokens[next++];
                if (postedIn[token] != documents) {
                    postedIn[token] = documents;
                    clearAttributes();
                    term.setBytesRef(texts[token]);
                    return true;
                }
            }
            return false;
        }
    }
}
