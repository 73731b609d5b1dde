package org.analogyindex.core.internal.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/** The whole way from text to tokens: normalisation, a scheme and an optional mask. Immutable and thread-safe. */
public final class Tokenizer {
    private final Scheme scheme;
    private final boolean keepCase;
    private final LanguageRules rules;
    private final Splitter splitter;
    private final byte @Nullable [] model;
    private final @Nullable Mask mask;
    private final @Nullable Analyses analyses;
    private final @Nullable LexiconChoice lexicon;

    /** Under the morph scheme, gives the morphology of a text that has no analysis. */
    private final @Nullable UnaryOperator<String> tagger;

    /** Knows the texts that a corpus gave with an analysis, such as their lemmas. Thread-safe. */
    public interface Analyses {
        /** The analysis of a text, or null if the corpus lacks the text. */
        @Nullable
        String of(String text);
    }

    /** A single-spaced text, its tokens, and their bounds in it. */
    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    public record Located(String written, List<String> tokens, int[] bounds) {}

    private Tokenizer(
            Scheme scheme,
            boolean keepCase,
            LanguageRules rules,
            Splitter splitter,
            byte @Nullable [] model,
            @Nullable Mask mask,
            @Nullable Analyses analyses,
            @Nullable LexiconChoice lexicon,
            @Nullable UnaryOperator<String> tagger) {
        this.scheme = scheme;
        this.keepCase = keepCase;
        this.rules = rules;
        this.splitter = splitter;
        this.model = model;
        this.mask = mask;
        this.analyses = analyses;
        this.lexicon = lexicon;
        this.tagger = tagger;
    }

    /**
     * An unmasked tokenizer that needs no model.
     *
     * @throws BadInputException for a sub-word scheme
     */
    public static Tokenizer of(Scheme scheme, boolean keepCase) {
        Splitter splitter = switch (scheme) {
            case WORD, MORPH -> new WordSplitter(LanguageRules.GENERAL);
            case SPACE -> PlainSplitters::atSpaces;
            case CHAR -> PlainSplitters::codePoints;
            case BPE, UNIGRAM ->
                throw new BadInputException(
                        "scheme",
                        "the " + scheme + " scheme needs the model of an index",
                        Hint.of("build one with it, or choose word, space or char"));
        };
        return new Tokenizer(scheme, keepCase, LanguageRules.GENERAL, splitter, null, null, null, null, null);
    }

    /**
     * An unmasked sub-word tokenizer. Its native memory is freed once neither it nor a masked copy is reachable.
     *
     * @param model the bytes of a SentencePiece {@code .model} file
     * @throws BadInputException if the bytes are no model of that scheme, or the platform has no SentencePiece library
     */
    public static Tokenizer of(Scheme scheme, boolean keepCase, byte[] model) {
        SubwordModel parsed = SubwordModel.read(model);
        if (parsed.scheme() != scheme) {
            throw new BadInputException(
                    "scheme",
                    "the model is a " + parsed.scheme() + " model, but the scheme is " + scheme,
                    Hint.of("use %s %s", Hint.option("scheme"), parsed.scheme()));
        }
        return new Tokenizer(
                scheme,
                keepCase,
                LanguageRules.GENERAL,
                new SubwordSplitter(parsed, model),
                model.clone(),
                null,
                null,
                null,
                null);
    }

    /** An unmasked tokenizer of the word, space or char scheme, which treats case and languages as this one does. */
    public Tokenizer withScheme(Scheme value) {
        return of(value, keepCase).withRules(rules);
    }

    /** The same tokenizer under other rules than the {@linkplain LanguageRules#GENERAL general} ones that it starts with. */
    public Tokenizer withRules(LanguageRules value) {
        Splitter ruled = scheme == Scheme.WORD || scheme == Scheme.MORPH ? new WordSplitter(value) : splitter;
        return new Tokenizer(scheme, keepCase, value, ruled, model, mask, analyses, lexicon, tagger);
    }

    /** A text as this tokenizer normalises it before cutting it. */
    public String normalize(String text) {
        return normalize(text, scheme, keepCase, rules);
    }

    /** A text as a tokenizer with these settings normalises it. The space and char schemes keep every joiner. */
    public static String normalize(String text, Scheme scheme, boolean keepCase, LanguageRules rules) {
        boolean dropStrayJoiners = rules != LanguageRules.FORMAT_1 && scheme != Scheme.SPACE && scheme != Scheme.CHAR;
        return Normalization.normalize(text, keepCase, rules, dropStrayJoiners);
    }

    /** The same tokenizer with another mask, or with none. */
    public Tokenizer withMask(@Nullable Mask newMask) {
        return new Tokenizer(scheme, keepCase, rules, splitter, model, newMask, analyses, lexicon, tagger);
    }

    /**
     * The same tokenizer, but giving each text that has an analysis the tokens of that analysis. So the sentences that an
     * index of lemmas shows have their lemmas as tokens, in a result or in a question. Any other text is cut as it is.
     * An index's analyses are read from it, so it must stay open while its tokenizer is in use.
     */
    public Tokenizer withAnalyses(@Nullable Analyses value) {
        return new Tokenizer(scheme, keepCase, rules, splitter, model, mask, value, lexicon, tagger);
    }

    /** The same tokenizer, for an index that has this lexicon. */
    public Tokenizer withLexicon(@Nullable LexiconChoice value) {
        return new Tokenizer(scheme, keepCase, rules, splitter, model, mask, analyses, value, tagger);
    }

    /** The same tokenizer, with what gives any text its {@linkplain TaggedWord morphology}. Only the morph scheme asks it. */
    public Tokenizer withTagger(UnaryOperator<String> value) {
        return new Tokenizer(scheme, keepCase, rules, splitter, model, mask, analyses, lexicon, value);
    }

    /** Null if none was ever chosen, as in an index of format 1 or 2. */
    public @Nullable LexiconChoice lexicon() {
        return lexicon;
    }

    /** Whether the tokens of a corpus's texts are those of their analyses. */
    public boolean hasAnalyses() {
        return analyses != null;
    }

    /** What is cut into words for a text: its analysis if it has one, or else the text. A morphology is no such analysis. */
    public String tokenizedText(String text) {
        String analysis = scheme == Scheme.MORPH ? null : analysisOf(text);
        return analysis == null ? text : analysis;
    }

    /** The analysis that the corpus has for a text, which under the morph scheme is its morphology; or null. */
    public @Nullable String analysisOf(String text) {
        return analyses == null ? null : analyses.of(text);
    }

    private String morphology(String text, @Nullable String analysis) {
        if (analysis != null) {
            return analysis;
        } else if (tagger == null) {
            throw new BadInputException(
                    "scheme",
                    "the morph scheme needs a lexicon",
                    Hint.of("build an index with it, or choose word, space or char"));
        }
        return tagger.apply(text);
    }

    /** What an answer takes its words and spacing from: the text, unless its analysis has other tokens. */
    public String textToBuildOn(String text) {
        String analysis = tokenizedText(text);
        return analysis.equals(text) || splitter.split(normalize(analysis)).equals(splitter.split(normalize(text)))
                ? text
                : analysis;
    }

    /** Whether an answer that is built on a text is in lemmas or tags, and not in the text's own words. */
    public boolean buildsOnAnalysis(String text) {
        return !textToBuildOn(text).equals(text);
    }

    /** The tokens of a raw text, masked if there is a mask. A blank text has none. */
    public List<String> tokens(String text) {
        return masked(unmaskedTokens(text));
    }

    /**
     * The tokens of a sentence that a user gave.
     *
     * @param parameter what an error calls it, such as {@code a} or {@code focus}
     * @throws BadInputException if it is blank or too long
     */
    public List<String> tokensOfGiven(String text, String parameter) {
        if (Limits.isTooLong(text)) {
            throw new BadInputException(
                    parameter,
                    nameOf(parameter) + " is too long",
                    Hint.of("a sentence has at most %s characters", Limits.SENTENCE_CHARACTERS));
        }
        List<String> tokens = tokens(text);
        if (tokens.isEmpty()) {
            throw new BadInputException(
                    parameter, nameOf(parameter) + " is blank", Hint.of("give a sentence or a word"));
        }
        return tokens;
    }

    private static String nameOf(String parameter) {
        return parameter.length() == 1 ? parameter.toUpperCase(Locale.ROOT) : "the " + parameter;
    }

    /** Tokens after masking. */
    public List<String> masked(List<String> tokens) {
        if (mask == null) {
            return tokens;
        }
        List<String> masked = new ArrayList<>(tokens.size());
        for (String token : tokens) {
            masked.add(mask.apply(token));
        }
        return masked;
    }

    /** The tokens of a raw text before masking: as many as {@link #tokens} gives, in the same order. */
    public List<String> unmaskedTokens(String text) {
        return unmaskedTokens(text, analysisOf(text));
    }

    /** The same, for a text whose analysis is at hand, or that has none. */
    public List<String> unmaskedTokens(String text, @Nullable String analysis) {
        return scheme == Scheme.MORPH
                ? MorphTokens.of(morphology(text, analysis), this)
                : splitter.split(normalize(analysis == null ? text : analysis));
    }

    /**
     * Where each token stands in a text as it was written: token i runs from offset {@code result[2 * i]} up to {@code
     * result[2 * i + 1]}. The text must be {@linkplain Normalization#singleSpaced single-spaced}.
     *
     * <p>The tokens of an analysis stand on the words that they analyse, as far as those can be told.
     */
    public int[] locate(String written) {
        return located(written).bounds();
    }

    /** A raw text's {@link #tokens}, and where {@link #locate} finds them, at the cost of one of the two. */
    public Located located(String text) {
        String written = Normalization.singleSpaced(text);
        String normalized = normalize(written);
        List<String> words = splitter.split(normalized);
        int[] bounds = TokenOffsets.locate(written, normalized, words, this);
        if (scheme == Scheme.MORPH) {
            String morphology = morphology(text, analysisOf(text));
            return new Located(
                    written,
                    masked(MorphTokens.of(morphology, this)),
                    MorphTokens.locate(morphology, words, bounds, this));
        } else if (analyses == null) {
            return new Located(written, masked(words), bounds);
        }
        List<String> analysis = unmaskedTokens(text);
        return new Located(written, masked(analysis), AnalysisOffsets.locate(analysis, words, bounds));
    }

    public Scheme scheme() {
        return scheme;
    }

    public boolean keepCase() {
        return keepCase;
    }

    public LanguageRules rules() {
        return rules;
    }

    /** The bytes of the SentencePiece model, under a sub-word scheme. */
    public byte @Nullable [] model() {
        return model == null ? null : model.clone();
    }

    public @Nullable Mask mask() {
        return mask;
    }

    /** The mask's rule as results name it, such as {@code least:0.2}, or null if there is no mask. */
    public @Nullable String maskRule() {
        return mask == null ? null : mask.rule().toString();
    }

    /** Whether its tokens are whole words, and not letters, sub-words, or lemmas and tags. */
    public boolean hasWordTokens() {
        return scheme == Scheme.WORD || scheme == Scheme.SPACE;
    }
}
