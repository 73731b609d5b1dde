package org.analogyindex.searcher.internal.ids;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.store.internal.sentences.TokenReader;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.BytesRef;

/**
 * The tokens of an index: the id and the text of each, and the sentences that hold it. It keeps the sentences that it
 * has read, so make one for each question. Not thread-safe.
 */
public final class TokenTable {
    private static final int[] NONE = {};

    private final IdIndex index;
    private final TokenReader stored;
    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    private final Int2ObjectOpenHashMap<int[]> holders = new Int2ObjectOpenHashMap<>();

    /** A token that is spelt like another, with a likeness from 0 to 1. */
    public record Spelling(String token, float likeness, int sentences) {}

    TokenTable(IdIndex index, TokenReader stored) {
        this.index = index;
        this.stored = stored;
    }

    /** The one id of all tokens that the index lacks. It is the highest. */
    public int unknown() {
        return index.manifest().tokenIds();
    }

    /** A token's id, or {@link #unknown}. */
    public int id(String token) {
        int id = stored.idOf(token);
        return id < 0 ? unknown() : id;
    }

    public int[] ids(List<String> tokens) {
        int[] ids = new int[tokens.size()];
        Arrays.setAll(ids, i -> id(tokens.get(i)));
        return ids;
    }

    /** Whether the index has a token. */
    public boolean has(String token) {
        return count(id(token)) > 0;
    }

    /** Whether the index has all of these tokens. */
    public boolean hasAll(int[] ids) {
        return Arrays.stream(ids).allMatch(id -> id < unknown());
    }

    /** The text of a token that the index has. */
    public String text(int id) {
        return stored.textOf(id);
    }

    public List<String> texts(int[] ids) {
        return Arrays.stream(ids).mapToObj(this::text).toList();
    }

    /** How many sentences hold a token. */
    public int count(int id) {
        return id == unknown() ? 0 : counts.computeIfAbsent(id, (int known) -> stored.sentenceCount(known));
    }

    /** How many sentences hold each token, in a new array. */
    public int[] counts() {
        int[] all = new int[unknown()];
        for (int id = 0; id < all.length; id++) {
            all[id] = stored.sentenceCount(id);
        }
        return all;
    }

    /** The sentences that hold a token, in order. The array must not be changed. */
    public int[] holders(int id) {
        return id == unknown()
                ? NONE
                : holders.computeIfAbsent(id, (int known) -> stored.sentencesWith(known, Integer.MAX_VALUE));
    }

    /** Those of some ascending sentences that hold a token of the index. */
    public int[] holdersAmong(int id, int[] sentences) {
        return stored.sentencesWith(id, sentences);
    }

    /** The first of some tokens that is in the fewest sentences, or -1 if there is no token. */
    public int rarest(int[] ids) {
        int rarest = -1;
        for (int id : ids) {
            rarest = rarest < 0 || count(id) < count(rarest) ? id : rarest;
        }
        return rarest;
    }

    /** The rarest token that an edit removes or adds, or -1 if there is none. */
    public int rarest(TokenEdit edit) {
        return rarest(isRarestRemoved(edit) ? edit.removed() : edit.added());
    }

    /** Whether that token is one that goes. */
    public boolean isRarestRemoved(TokenEdit edit) {
        int going = rarest(edit.removed());
        int coming = rarest(edit.added());
        return coming < 0 || (going >= 0 && count(going) <= count(coming));
    }

    /** The first tokens that start in that way, in the order of their UTF-8 bytes. */
    public List<String> startingWith(String start, int limit) {
        return stored.startingWith(start, limit);
    }

    /** The first sentences that hold a token, in order. */
    public int[] firstHolders(int id, int limit) {
        return id == unknown() ? NONE : stored.sentencesWith(id, limit);
    }

    /** The tokens that are at most so many slips away from a text. */
    public List<Spelling> speltLike(String text, int slips) {
        List<Spelling> found = new ArrayList<>();
        try {
            Terms vocabulary = MultiTerms.getTerms(index.store().reader(), TokenReader.FIELD);
            FuzzyTermsEnum alike = new FuzzyTermsEnum(vocabulary, term(text), slips, 0, true);
            for (BytesRef term = alike.next(); term != null; term = alike.next()) {
                found.add(new Spelling(term.utf8ToString(), alike.getBoost(), alike.docFreq()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    /** A token as a term of a Lucene query. */
    public static Term term(String token) {
        return new Term(TokenReader.FIELD, token);
    }

    /** Runs Lucene queries on the tokens. The documents of its first segment are the sentences. */
    public IndexSearcher searcher() {
        IndexSearcher searcher = new IndexSearcher(index.store().reader());
        searcher.setQueryCache(null);
        return searcher;
    }
}
