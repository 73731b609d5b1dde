package org.analogyindex.core.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.analogyindex.core.Statistics;
import org.jspecify.annotations.Nullable;

/** The one list of an index's statistics. JSON, tables, the study, the terminal and the OpenAPI schema follow it. */
public enum Statistic {
    SCHEME(Kind.SCHEME, null, s -> s.settings().scheme()),
    KEEP_CASE(Kind.FLAG, null, s -> s.settings().keepCase()),
    MASK(Kind.OPTIONAL_TEXT, null, s -> s.settings().mask()),
    VOCABULARY_ASKED(Kind.OPTIONAL_COUNT, null, s -> unlessZero(s.settings().vocabularyAsked())),
    VOCABULARY_REACHED(Kind.OPTIONAL_COUNT, null, s -> unlessZero(s.settings().vocabularyReached())),
    LEXICON(Kind.OPTIONAL_TEXT, null, s -> s.settings().lexicon()),
    LINES(Kind.COUNT, null, s -> s.lines().total()),
    DUPLICATE_LINES(Kind.COUNT, null, s -> s.lines().duplicate()),
    BLANK_LINES(Kind.COUNT, null, s -> s.lines().blank()),
    OTHER_LANGUAGE_LINES(Kind.COUNT, null, s -> s.lines().otherLanguage()),
    REFUSED_LINES(Kind.COUNT, null, s -> s.lines().refused()),
    HEADER_LINES(Kind.COUNT, null, s -> s.lines().header()),
    SENTENCES(Kind.COUNT, "Sentences", s -> s.analogies().sentences()),
    ANALOGIES(Kind.COUNT, "Analogies", s -> s.analogies().count()),
    SENTENCES_IN_ANALOGY(Kind.COUNT, "In an analogy", s -> s.analogies().sentencesInAnalogy()),
    DENSITY(Kind.DENSITY, "Density", s -> s.analogies().density()),
    PROPORTION(Kind.SHARE, "Proportion", s -> s.analogies().proportion()),
    SHORT_SIDES(Kind.COUNT, null, s -> s.analogies().shortSides()),
    TOKENS(Kind.COUNT, "Tokens", s -> s.tokens().tokens()),
    TYPES(Kind.COUNT, "Types", s -> s.tokens().types()),
    TOKENS_PER_LINE(Kind.SPREAD, "Tokens per line", s -> s.tokens().perLine()),
    TOKEN_LENGTH(Kind.SPREAD, "Token length", s -> s.tokens().tokenLength()),
    TYPE_LENGTH(Kind.SPREAD, "Type length", s -> s.tokens().typeLength()),
    TYPE_TOKEN_RATIO(Kind.RATIO, "Type-token ratio", s -> s.tokens().typeTokenRatio()),
    HAPAX_PERCENT(Kind.PERCENT, "Hapaxes", s -> s.tokens().hapaxPercent()),
    MASKED_TOKENS(Kind.COUNT, "Masked tokens", s -> s.tokens().maskedTokens()),
    MASKED_TYPES(Kind.COUNT, "Masked types", s -> s.tokens().maskedTypes());

    /** What a value is, which decides how it is shown. */
    public enum Kind {
        SCHEME,
        FLAG,
        OPTIONAL_TEXT,
        OPTIONAL_COUNT,
        COUNT,
        DENSITY,
        SHARE,
        RATIO,
        PERCENT,
        SPREAD
    }

    public final Kind kind;

    /** What people are shown it as. Null if it is only a part of a summary, or only for programs. */
    public final @Nullable String label;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Function<Statistics, @Nullable Object> value;

    Statistic(Kind kind, @Nullable String label, Function<Statistics, @Nullable Object> value) {
        this.kind = kind;
        this.label = label;
        this.value = value;
    }

    public @Nullable Object of(Statistics statistics) {
        return value.apply(statistics);
    }

    /** Its name in JSON and tables. A spread has two: those of its mean and its deviation. */
    public List<String> keys() {
        String key = name().toLowerCase(Locale.ROOT);
        return kind == Kind.SPREAD ? List.of(key + "_mean", key + "_deviation") : List.of(key);
    }

    private static @Nullable Integer unlessZero(int count) {
        return count == 0 ? null : count;
    }
}
