package org.analogyindex.searcher.internal.query;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioReader;
import org.analogyindex.store.internal.sentences.SignatureReader;
import org.analogyindex.store.internal.sentences.TextReader;
import org.analogyindex.store.internal.sentences.TokenReader;
import org.jspecify.annotations.Nullable;

/** One thread's access to an index: the field readers, and scratch space for checking token ids. Not thread-safe. */
public final class QueryContext {
    private static final int JUDGED_SENTENCES = 1000;

    private final IndexStore store;
    private final IndexStore.Fields fields;
    private @Nullable SentenceCache cache;
    private @Nullable Scratch scratch;
    private @Nullable Tokenizer translationTokenizer;

    @SuppressWarnings("UnusedVariable") // See prefetch.
    private long touched;

    /** Checkers for the index's token ids. The two distances let A and B both keep their masks. */
    public record Scratch(CountCheck countCheck, Distance fromA, Distance fromB) {}

    public QueryContext(IndexStore store) {
        this.store = store;
        fields = store.fields();
    }

    /**
     * The tokens of a sentence that a user gave.
     *
     * @param parameter what an error calls it, such as {@code a} or {@code focus}
     * @throws BadInputException if it is blank or too long
     */
    public static List<String> tokensOf(Tokenizer tokenizer, String text, String parameter) {
        if (Limits.isTooLong(text)) {
            throw new BadInputException(
                    parameter,
                    nameOf(parameter) + " is too long",
                    Hint.of("a sentence has at most %s characters", Limits.SENTENCE_CHARACTERS));
        }
        List<String> tokens = tokenizer.tokens(text);
        if (tokens.isEmpty()) {
            throw new BadInputException(
                    parameter, nameOf(parameter) + " is blank", Hint.of("give a sentence or a word"));
        }
        return tokens;
    }

    private static String nameOf(String parameter) {
        return parameter.length() == 1 ? parameter.toUpperCase(Locale.ROOT) : "the " + parameter;
    }

    public IndexStore store() {
        return store;
    }

    public Tokenizer tokenizer() {
        return store.manifest().tokenizer();
    }

    /** Cuts translations into words. Their language is judged from sentences that are spread over the index. */
    public Tokenizer translationTokenizer() {
        if (translationTokenizer == null) {
            List<String> sample = new ArrayList<>();
            for (int id = 0; id < store.size(); id += 1 + store.size() / JUDGED_SENTENCES) {
                sample.addAll(texts().translations(id));
            }
            translationTokenizer = tokenizer().withScheme(Scheme.WORD).withRules(LanguageRules.judge(sample));
        }
        return translationTokenizer;
    }

    public TextReader texts() {
        return fields.texts();
    }

    public TokenReader tokens() {
        return fields.tokens();
    }

    public SignatureReader signatures() {
        return fields.signatures();
    }

    public RatioReader ratios() {
        return fields.ratios();
    }

    /** A sentence's token ids, which must not be changed. */
    public int[] tokenIds(int sentence) {
        return cache == null ? tokens().of(sentence) : cache.tokens(sentence);
    }

    /** The text that is shown for a sentence. */
    public String text(int sentence) {
        return cache == null ? texts().of(sentence) : cache.text(sentence, texts());
    }

    /**
     * Starts to use the {@link SentenceCache}, and brings the sentences of some classes into the processor's cache. They
     * lie all over the heap, and one short loop waits for many at a time, where the real work would wait for each.
     */
    public void prefetch(List<RatioKey> classes) {
        if (cache == null) {
            cache = SentenceCache.ifItFits(store);
        }
        if (cache != null) {
            IntArrayList sentences = new IntArrayList();
            for (RatioKey key : classes) {
                ratios().forEachPair(
                                key,
                                (first, second) -> Math.max(first, second) < store.size()
                                        && sentences.add(first)
                                        && sentences.add(second));
            }
            touched += cache.touch(sentences);
        }
    }

    int rank(int sentence) {
        return cache == null ? ratios().rankOf(sentence) : cache.rank(sentence);
    }

    /** Made on first use, since its size follows the vocabulary. */
    public Scratch scratch() {
        if (scratch == null) {
            int types = store.manifest().tokenIds();
            scratch = new Scratch(new CountCheck(types), new Distance(types), new Distance(types));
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
