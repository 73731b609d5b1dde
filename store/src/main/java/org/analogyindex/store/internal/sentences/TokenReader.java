package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;

/**
 * Reads sentences as tokens, after masking. Not thread-safe.
 *
 * <p>The column {@code token_ids} holds a sentence's ids, after their number in format 1. Ids are only compared, never
 * turned back into text. The field {@code token} has postings for each token's text.
 */
public final class TokenReader {
    /** The name of the field that has the tokens' texts as its terms. */
    public static final String FIELD = "token";

    private static final String IDS = "token_ids";

    private final boolean hasLengths;
    private final LeafReader reader;
    private final ColumnReader.Bytes ids;
    private final ByteArrayDataInput input = new ByteArrayDataInput();
    private final TermField terms;
    private final int types;
    private final Supplier<Table> table;

    record Table(String[] texts, Map<String, Integer> ids) {}

    /** Takes the tokens of the vocabulary, one by one. */
    public interface TokenVisitor {
        /** Takes a token and the number of sentences that hold it. Those can be read until this call returns. */
        void visit(String token, int count, Supplier<int[]> sentences);
    }

    TokenReader(LeafReader reader, int format, int types, Supplier<Table> table) {
        this.types = types;
        this.table = table;
        hasLengths = format == 1;
        this.reader = reader;
        ids = new ColumnReader.Bytes(reader, IDS);
        terms = new TermField(reader, FIELD);
    }

    /** A sentence's token ids, in a new array. */
    public int[] of(int sentence) {
        BytesRef bytes = ids.get(sentence);
        input.reset(bytes.bytes, bytes.offset, bytes.length);
        int[] tokens = new int[hasLengths ? input.readVInt() : countNumbers(bytes)];
        for (int i = 0; i < tokens.length; i++) {
            tokens[i] = input.readVInt();
        }
        return tokens;
    }

    /** Only the last byte of a number has its top bit clear. */
    private static int countNumbers(BytesRef bytes) {
        int count = bytes.length;
        for (int i = 0; i < bytes.length; i++) {
            count += bytes.bytes[bytes.offset + i] >> 7;
        }
        return count;
    }

    /** The number of distinct tokens. Their ids run from 0. */
    public int types() {
        return types;
    }

    /** A token's id, or -1 if no sentence holds it. */
    public int idOf(String token) {
        return table.get().ids.getOrDefault(token, -1);
    }

    /** The token that has an id. */
    public String textOf(int id) {
        return table.get().texts[id];
    }

    /** How many sentences hold the token that has an id. */
    public int sentenceCount(int id) {
        return sentenceCount(textOf(id));
    }

    /** The first sentences that hold the token that has an id, in order. */
    public int[] sentencesWith(int id, int limit) {
        return sentencesWith(textOf(id), limit);
    }

    /** How many sentences hold a token. */
    public int sentenceCount(String token) {
        return terms.count(new BytesRef(token));
    }

    /** The first sentences that hold a token, in order. */
    public int[] sentencesWith(String token, int limit) {
        return terms.documents(new BytesRef(token), limit);
    }

    /** The first tokens that start in that way, in the order of their UTF-8 bytes. */
    public List<String> startingWith(String start, int limit) {
        BytesRef prefix = new BytesRef(start);
        List<String> found = new ArrayList<>();
        try {
            TermsEnum all = terms.terms();
            BytesRef term = all.seekCeil(prefix) == TermsEnum.SeekStatus.END ? null : all.term();
            for (; term != null && found.size() < limit && StringHelper.startsWith(term, prefix); term = all.next()) {
                found.add(term.utf8ToString());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    /** Visits every token, in the order of their UTF-8 bytes. The visitor may use this object. */
    public void forEachToken(TokenVisitor visitor) {
        TermField walk = new TermField(reader, FIELD);
        Supplier<int[]> sentences = () -> walk.currentDocuments(Integer.MAX_VALUE);
        try {
            TermsEnum all = walk.terms();
            for (BytesRef term = all.next(); term != null; term = all.next()) {
                visitor.visit(term.utf8ToString(), all.docFreq(), sentences);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static final class Writer {
        private final ColumnBuffer ids;
        private final PostingsBuffer postings;
        /** For each id, the first that has the same term. Only lone surrogates, which UTF-8 lacks, make them differ. */
        private final int[] termOf;

        Writer(SegmentBuffer segment, List<String> types) {
            BytesRef[] terms = types.stream().map(BytesRef::new).toArray(BytesRef[]::new);
            Map<BytesRef, Integer> first = new HashMap<>();
            termOf = new int[terms.length];
            Arrays.setAll(termOf, id -> first.computeIfAbsent(terms[id], term -> id));
            ids = segment.binaryColumn(IDS);
            postings = segment.postings(FIELD, terms);
        }

        void add(int document, int[] sentence) throws IOException {
            DataOutput out = ids.next();
            for (int token : sentence) {
                out.writeVInt(token);
                postings.add(termOf[token], document);
            }
        }
    }
}
