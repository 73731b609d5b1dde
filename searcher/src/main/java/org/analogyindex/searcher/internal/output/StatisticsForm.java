package org.analogyindex.searcher.internal.output;

import java.util.LinkedHashMap;
import java.util.Map;
import org.analogyindex.core.Statistics;
import org.jspecify.annotations.Nullable;

/** An index's statistics as one flat list of named values. */
public final class StatisticsForm {

    private StatisticsForm() {}

    /** The values by their JSON keys, in order. */
    public static Map<String, @Nullable Object> fields(Statistics statistics) {
        Statistics.Settings settings = statistics.settings();
        Statistics.Lines lines = statistics.lines();
        Statistics.Tokens tokens = statistics.tokens();
        Statistics.Analogies analogies = statistics.analogies();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("scheme", settings.scheme());
        fields.put("keep_case", settings.keepCase());
        fields.put("mask", settings.mask());
        fields.put("vocabulary_asked", settings.vocabularyAsked() == 0 ? null : settings.vocabularyAsked());
        fields.put("vocabulary_reached", settings.vocabularyReached() == 0 ? null : settings.vocabularyReached());
        fields.put("lines", lines.total());
        fields.put("duplicate_lines", lines.duplicate());
        fields.put("blank_lines", lines.blank());
        fields.put("other_language_lines", lines.otherLanguage());
        fields.put("refused_lines", lines.refused());
        fields.put("header_lines", lines.header());
        fields.put("sentences", analogies.sentences());
        fields.put("analogies", analogies.count());
        fields.put("sentences_in_analogy", analogies.sentencesInAnalogy());
        fields.put("density", analogies.density());
        fields.put("proportion", analogies.proportion());
        fields.put("short_sides", analogies.shortSides());
        fields.put("tokens", tokens.tokens());
        fields.put("types", tokens.types());
        put(fields, "tokens_per_line", tokens.perLine());
        put(fields, "token_length", tokens.tokenLength());
        put(fields, "type_length", tokens.typeLength());
        fields.put("type_token_ratio", tokens.typeTokenRatio());
        fields.put("hapax_percent", tokens.hapaxPercent());
        fields.put("masked_tokens", tokens.maskedTokens());
        fields.put("masked_types", tokens.maskedTypes());
        return fields;
    }

    private static void put(Map<String, @Nullable Object> fields, String name, Statistics.Spread spread) {
        fields.put(name + "_mean", spread.mean());
        fields.put(name + "_deviation", spread.deviation());
    }
}
