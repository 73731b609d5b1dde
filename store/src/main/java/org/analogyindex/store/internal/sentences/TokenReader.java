package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.store.internal.tables.HashBuckets;
import org.analogyindex.store.internal.tables.StoredTableReader;
import org.analogyindex.store.internal.tables.StoredTables;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.jspecify.annotations.Nullable;

/**
 * Reads sentences as tokens, after masking, and the table of those tokens. Not thread-safe.
 *
 * <p>The table {@code token_ids} holds each sentence's ids. By id, {@code token_texts} holds a token's UTF-16 units and
 * {@code token_counts} its number of sentences, and {@code token_lookup} leads from a text to its id. Lucene's field
 * {@code token} has the sentences that hold each.
 */
public final class TokenReader {
    /** The name of the field that has the tokens' texts as its terms. */
    public static final String FIELD = "token";

    static final String IDS = "token_ids";
    static final String TEXTS = "token_texts";
    static final String COUNTS = "token_counts";
    static final String LOOKUP = "token_lookup";

    /** Starts a term that is a token's id and not its text. UTF-8 never has this byte. */
    private static final byte ID_MARK = (byte) 0xFF;

    private final LeafReader reader;
    private final StoredTableReader ids;
    private final StoredTableReader texts;
    private final StoredTableReader counts;
    private final StoredTableReader lookup;
    private @Nullable TermsEnum terms;
    private @Nullable PostingsEnum postings;

    TokenReader(StoredTables tables, LeafReader reader) {
        this.reader = reader;
        ids = tables.read(IDS);
        texts = tables.read(TEXTS);
        counts = tables.read(COUNTS);
        lookup = tables.read(LOOKUP);
    }

    /** A sentence's token ids, in a new array. */
    public int[] of(int sentence) {
        return ids.ints(sentence);
    }

    /** The number of distinct tokens. Their ids run from 0. */
    public int types() {
        return texts.rows();
    }

    /** A token's id, or -1 if no sentence holds it. */
    public int idOf(String token) {
        for (int id : HashBuckets.candidates(lookup, Signature.FULL.weight(token))) {
            if (textOf(id).equals(token)) {
                return id;
            }
        }
        return -1;
    }

    /** The token that has an id. */
    public String textOf(int id) {
        int[] units = texts.ints(id);
        return new String(units, 0, units.length);
    }

    /** How many sentences hold the token that has an id. */
    public int sentenceCount(int id) {
        return (int) counts.number(id);
    }

    /** How many sentences hold a token. */
    public int sentenceCount(String token) {
        int id = idOf(token);
        return id < 0 ? 0 : sentenceCount(id);
    }

    /** The first sentences that hold the token that has an id, in order. */
    public int[] sentencesWith(int id, int limit) {
        try {
            if (!terms().seekExact(term(id, textOf(id)))) {
                return new int[0];
            }
            int[] sentences = new int[Math.min(limit, terms().docFreq())];
            postings = terms().postings(postings, PostingsEnum.NONE);
            for (int i = 0; i < sentences.length; i++) {
                sentences[i] = postings.nextDoc();
            }
            return sentences;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those of some ascending sentences that hold the token that has an id. It skips over the others' postings. */
    public int[] sentencesWith(int id, int[] among) {
        try {
            if (!terms().seekExact(term(id, textOf(id)))) {
                return new int[0];
            }
            postings = terms().postings(postings, PostingsEnum.NONE);
            IntArrayList found = new IntArrayList();
            int holder = -1;
            for (int sentence : among) {
                holder = holder < sentence ? postings.advance(sentence) : holder;
                if (holder == sentence) {
                    found.add(sentence);
                }
            }
            return found.toIntArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first sentences that hold a token, in order. */
    public int[] sentencesWith(String token, int limit) {
        int id = idOf(token);
        return id < 0 ? new int[0] : sentencesWith(id, limit);
    }

    /** The first tokens that start in that way, in the order of their UTF-8 bytes. */
    public List<String> startingWith(String start, int limit) {
        BytesRef prefix = new BytesRef(start);
        List<String> found = new ArrayList<>();
        try {
            TermsEnum all = terms();
            BytesRef term = all.seekCeil(prefix) == TermsEnum.SeekStatus.END ? null : all.term();
            for (; term != null && found.size() < limit && StringHelper.startsWith(term, prefix); term = all.next()) {
                found.add(textOf(term));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    /** A token's term: its text, unless that is too long for Lucene, or has a lone surrogate, which UTF-8 lacks. */
    static BytesRef term(int id, String text) {
        BytesRef term = new BytesRef(text);
        return term.length <= IndexWriter.MAX_TERM_LENGTH && term.utf8ToString().equals(text)
                ? term
                : new BytesRef(ByteBuffer.allocate(1 + Integer.BYTES)
                        .put(ID_MARK)
                        .putInt(id)
                        .array());
    }

    private String textOf(BytesRef term) {
        return term.length > 0 && term.bytes[term.offset] == ID_MARK
                ? textOf(ByteBuffer.wrap(term.bytes).getInt(term.offset + 1))
                : term.utf8ToString();
    }

    private TermsEnum terms() throws IOException {
        if (terms == null) {
            terms = Terms.getTerms(reader, FIELD).iterator();
        }
        return terms;
    }
}
