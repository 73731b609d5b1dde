package org.analogyindex.core;

import java.util.LinkedHashMap;
import java.util.Map;
import org.analogyindex.core.internal.Statistic;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/** What an index was built with, and what it holds. */
public record Statistics(Settings settings, Lines lines, Tokens tokens, Analogies analogies) {
    /** Every statistic under the name that JSON, tables and the study give it, in their order. Unset ones are null. */
    public Map<String, @Nullable Object> byName() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Statistic statistic : Statistic.values()) {
            Object value = statistic.of(this);
            if (value instanceof Spread spread) {
                fields.put(statistic.keys().get(0), spread.mean());
                fields.put(statistic.keys().get(1), spread.deviation());
            } else {
                fields.put(statistic.keys().get(0), value);
            }
        }
        return fields;
    }

    /**
     * How text became tokens.
     *
     * @param mask the mask's rule, such as {@code least:0.2}, if there is one
     * @param vocabularyAsked the sub-word vocabulary asked for, or 0 if none was trained
     * @param vocabularyReached the size of the sub-word model, or 0 if there is none
     * @param lexicon the code of a built-in language or the path of a file, if the index has a lexicon
     */
    public record Settings(
            Scheme scheme,
            boolean keepCase,
            @Nullable String mask,
            int vocabularyAsked,
            int vocabularyReached,
            @Nullable String lexicon) {}

    /**
     * What became of each line of the input.
     *
     * @param indexed lines that gave a new sentence
     * @param duplicate lines that gave the tokens of an earlier line
     * @param header headers and titles of tables
     */
    public record Lines(long indexed, long duplicate, long blank, long otherLanguage, long refused, long header) {
        public long total() {
            return indexed + duplicate + blank + otherLanguage + refused + header;
        }
    }

    /** A mean, and the standard deviation of the population around it. */
    public record Spread(double mean, double deviation) {}

    /**
     * The corpus's tokens before masking, duplicate lines included. Lengths are in code points.
     *
     * @param hapaxes the types that occur once
     */
    public record Tokens(
            long tokens,
            long types,
            long hapaxes,
            Spread perLine,
            Spread tokenLength,
            Spread typeLength,
            long maskedTokens,
            long maskedTypes) {
        public double typeTokenRatio() {
            return (double) types / tokens;
        }

        public double hapaxPercent() {
            return 100.0 * hapaxes / types;
        }
    }

    /**
     * The analogies, each counted once for its eight forms.
     *
     * @param shortSides the pairs of sentences that are the short side of some analogy
     */
    public record Analogies(long count, int sentences, int sentencesInAnalogy, long shortSides) {
        /** 8 × analogies / sentences⁴. */
        public double density() {
            return 8.0 * count / Math.pow(sentences, 4);
        }

        /** The share of sentences that are in at least one analogy. */
        public double proportion() {
            return (double) sentencesInAnalogy / sentences;
        }
    }
}
