package org.analogyindex.searcher.internal.ids;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioReader;
import org.analogyindex.store.internal.sentences.ShortSide;
import org.jspecify.annotations.Nullable;

/** One thread's access to the sentences of an index, by their ids, with scratch space for checking them. Not thread-safe. */
public final class IdReader {
    private static final int JUDGED_SENTENCES = 1000;

    private final IdIndex index;
    private final IndexStore.Fields fields;
    private final IntUnaryOperator ranks = this::rank;
    private @Nullable SentenceCache cache;
    private @Nullable Scratch scratch;
    private @Nullable TypedSentences typed;
    private @Nullable Tokenizer translationTokenizer;

    /** Checkers for the index's token ids. The two distances let A and B both keep their masks. */
    public record Scratch(CountCheck countCheck, Distance fromA, Distance fromB) {}

    /** Takes two sentences, and returns whether to go on. */
    public interface PairVisitor {
        boolean visit(int first, int second);
    }

    IdReader(IdIndex index) {
        this.index = index;
        fields = index.store().fields();
    }

    public IdIndex index() {
        return index;
    }

    public Tokenizer tokenizer() {
        return index.manifest().tokenizer();
    }

    /** Cuts translations into words. Their language is judged from sentences that are spread over the index. */
    public Tokenizer translationTokenizer() {
        if (translationTokenizer == null) {
            List<String> sample = new ArrayList<>();
            for (int id = 0; id < index.size(); id += 1 + index.size() / JUDGED_SENTENCES) {
                sample.addAll(translations(id));
            }
            translationTokenizer = tokenizer().withScheme(Scheme.WORD).withRules(LanguageRules.judge(sample));
        }
        return translationTokenizer;
    }

    RatioReader ratios() {
        return fields.ratios();
    }

    /** A sentence's token ids, which must not be changed. */
    public int[] tokenIds(int sentence) {
        return cache == null ? fields.tokens().of(sentence) : cache.tokens(sentence);
    }

    /** The text that is shown for a sentence. */
    public String text(int sentence) {
        return cache == null ? fields.texts().of(sentence) : cache.text(sentence, fields.texts());
    }

    /** A text that has just this sentence's tokens. It is the one that is shown, but a table's form needs its tags too. */
    public String unambiguousText(int sentence) {
        String row = index.isTable() ? originals(sentence).get(0).source().analysis() : null;
        return row == null
                ? text(sentence)
                : text(sentence) + " " + TaggedWord.allOf(row).get(0).tags();
    }

    /** Every distinct text that gave a sentence, in the order of the input. */
    public List<DistinctText> originals(int sentence) {
        return fields.texts().originals(sentence);
    }

    /** The distinct translations of all the texts that gave a sentence. */
    public List<String> translations(int sentence) {
        return fields.texts().translations(sentence);
    }

    /** Of the texts of the sentence that a query matched, the one that the query is, if a mask makes them differ. */
    public String textLike(int sentence, String query) {
        Tokenizer tokenizer = tokenizer();
        return tokenizer.mask() == null
                ? text(sentence)
                : originals(sentence).stream()
                        .map(original -> original.source().text())
                        .filter(text -> tokenizer.unmaskedTokens(text).equals(tokenizer.unmaskedTokens(query)))
                        .findFirst()
                        .orElseGet(() -> text(sentence));
    }

    public long signature(int sentence) {
        return fields.signatures().of(sentence);
    }

    /** The sentences that have a signature, in order. Unless hashes collide, they are reorderings of the same tokens. */
    public int[] withSignature(long signature) {
        return fields.signatures().sentencesWith(signature);
    }

    /** A new reader of the corpus's n-gram counts. */
    public Ngrams ngrams() {
        return index.store().ngrams();
    }

    /** A new table of the tokens, for one question. */
    public TokenTable tokenTable() {
        return new TokenTable(index, fields.tokens());
    }

    /** The number of analogies that involve a sentence. */
    public long analogiesOf(int sentence) {
        return ratios().analogiesOf(sentence);
    }

    /**
     * Visits the short sides that a sentence is part of, the smallest edit first and then the largest ratio class, while
     * the visitor returns true. The visitor must not read another sentence's short sides through this reader.
     */
    public void forEachSide(int sentence, Predicate<ShortSide> visitor) {
        ratios().forEachSide(sentence, visitor);
    }

    /**
     * Visits the pairs that are stored with a short side, itself too, each facing as it does from its sentence. Their
     * signatures differ alike, which by chance can be so without their tokens doing the same.
     *
     * @return whether the visitor took them all
     */
    public boolean forEachPairLike(ShortSide side, PairVisitor visitor) {
        boolean forward = side.isForward();
        boolean[] goesOn = {true};
        ratios().forEachPair(side.key(), (first, second) -> {
            goesOn[0] = forward ? visitor.visit(first, second) : visitor.visit(second, first);
            return goesOn[0];
        });
        return goesOn[0];
    }

    /** The first pairs that are stored under a key, unchecked: first, second, first, second and so on. */
    public IntList pairsOf(RatioKey key, int most) {
        IntList pairs = new IntArrayList(2 * Math.min(most, key.size()));
        ratios().forEachPair(key, (first, second) -> pairs.add(first) && pairs.add(second) && pairs.size() / 2 < most);
        return pairs;
    }

    /** Whether an analogy is listed under its side A:B, given d(A,B) and d(A,C). Otherwise it is listed under A:C. */
    public boolean isListed(int within, int across, int a, int b, int c, int d) {
        return ListedForm.inIndex(within, across, a, b, c, d, ranks);
    }

    /** The sentences that list other short sides than the ratio classes give them, which in a sound index are none. */
    public int[] sentencesWithWrongSides() {
        return ratios().sentencesWithWrongSides();
    }

    IndexStore.Fields fields() {
        return fields;
    }

    void readFrom(SentenceCache loaded) {
        cache = loaded;
    }

    int rank(int sentence) {
        return cache == null ? ratios().rankOf(sentence) : cache.rank(sentence);
    }

    /** Made on first use, since its size follows the vocabulary. */
    public Scratch scratch() {
        if (scratch == null) {
            int types = index.manifest().tokenIds();
            scratch = new Scratch(new CountCheck(types), new Distance(types), new Distance(types));
        }
        return scratch;
    }

    /** The signature of tokens that need not be in the index. */
    public long signatureOf(List<String> tokens) {
        return index.manifest().signature().of(tokens);
    }

    /** The texts of a sentence's tokens, after masking. */
    public List<String> tokenTexts(int sentence) {
        return tokenTable().texts(tokenIds(sentence));
    }

    /**
     * The sentences that a person may mean by a text. That is the one with exactly its tokens if there is one, and
     * otherwise those that add only a final mark or capitals, the one with a full stop first.
     */
    public int[] sentencesTypedAs(String text) {
        int exact = idOf(tokenizer().tokens(text));
        if (exact >= 0 || text.isBlank()) {
            return exact >= 0 ? new int[] {exact} : new int[0];
        }
        if (typed == null) {
            typed = new TypedSentences(this);
        }
        return typed.of(text);
    }

    /** The id of the sentence with exactly these tokens, or -1. */
    public int idOf(List<String> tokens) {
        for (int id : withSignature(signatureOf(tokens))) {
            if (tokenTexts(id).equals(tokens)) {
                return id;
            }
        }
        return -1;
    }
}
