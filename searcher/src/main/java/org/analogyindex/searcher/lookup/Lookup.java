package org.analogyindex.searcher.lookup;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Limits;
import org.analogyindex.core.formal.Balance;
import org.analogyindex.core.formal.Distance;
import org.analogyindex.core.layout.IndexStore;
import org.analogyindex.core.layout.Ratios;
import org.analogyindex.core.layout.Signatures;
import org.analogyindex.core.layout.Texts;
import org.analogyindex.core.layout.Tokens;
import org.analogyindex.core.scheme.Tokenizer;
import org.jspecify.annotations.Nullable;

/** One thread's access to an index: the field readers, and scratch space for checking token ids. Not thread-safe. */
public final class Lookup {
    private final IndexStore store;
    private final IndexStore.Fields fields;
    private @Nullable Scratch scratch;

    /** Checkers for the index's token ids. The two distances let A and B both keep their masks. */
    public record Scratch(Balance balance, Distance fromA, Distance fromB) {}

    public Lookup(IndexStore store) {
        this.store = store;
        fields = store.fields();
    }

    /**
     * The tokens of a sentence that a user gave.
     *
     * @param name what to call the sentence in an error message
     * @throws BadInputException if it is blank or too long
     */
    public static List<String> tokensOf(Tokenizer tokenizer, String text, String name) {
        if (Limits.isTooLong(text)) {
            throw new BadInputException(
                    name + " is too long: a sentence has at most " + Limits.SENTENCE_CHARACTERS + " characters");
        }
        List<String> tokens = tokenizer.tokens(text);
        if (tokens.isEmpty()) {
            throw new BadInputException(name + " is blank: give a sentence or a word");
        }
        return tokens;
    }

    public IndexStore store() {
        return store;
    }

    public Tokenizer tokenizer() {
        return store.manifest().tokenizer();
    }

    public Texts texts() {
        return fields.texts();
    }

    public Tokens tokens() {
        return fields.tokens();
    }

    public Signatures signatures() {
        return fields.signatures();
    }

    public Ratios ratios() {
        return fields.ratios();
    }

    /** Made on first use, since its size follows the vocabulary. */
    public Scratch scratch() {
        if (scratch == null) {
            int types = store.manifest().tokenIds();
            scratch = new Scratch(new Balance(types), new Distance(types), new Distance(types));
        }
        return scratch;
    }

    /** The signature of tokens that need not be in the index. */
    public long signatureOf(List<String> tokens) {
        return store.manifest().signature().of(tokens);
    }

    /** The texts of a sentence's tokens, after masking. */
    public List<String> tokenTexts(int sentence) {
        return tokenizer().tokens(texts().of(sentence));
    }

    /** The id of the sentence with exactly these tokens, or -1. */
    public int idOf(List<String> tokens) {
        for (int id : signatures().sentencesWith(signatureOf(tokens))) {
            if (tokenTexts(id).equals(tokens)) {
                return id;
            }
        }
        return -1;
    }
}
