package org.analogyindex.store.internal.sentences;

import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.Statistics.Spread;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.LexiconChoice;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.analogyindex.store.internal.inputs.InputMarks;

/**
 * The settings and statistics of an index, stored as the user data of its Lucene commit. The keys, and the order of the
 * numbers under each, are part of the format: they must not follow changes to {@link Statistics}.
 *
 * @param format the version of the layout, from {@link #OLDEST_FORMAT} to {@link #FORMAT}
 * @param tokenIds one more than the highest token id in any sentence
 * @param files the names of the files that sources refer to by number
 * @param translated the number of sentences that have a translation
 * @param inputMarks what {@link InputMarks#of} gave for the files; an index of format 1 or 2 has none
 */
public record Manifest(
        int format,
        Tokenizer tokenizer,
        Signature signature,
        int tokenIds,
        List<String> files,
        int translated,
        Statistics statistics,
        List<String> inputMarks) {
    /** The format that this build writes. */
    public static final int FORMAT = 3;

    /** The oldest format that this build reads, through {@link OldIndex}. */
    public static final int OLDEST_FORMAT = 1;

    private static final String FORMAT_KEY = "analogy_index_format";

    /** Whether the sentences are the rows of an inflection table, under the morph scheme. */
    public boolean isTable() {
        LexiconChoice lexicon = tokenizer.lexicon();
        return lexicon != null && lexicon.tagging() == LexiconChoice.Tagging.TABLE;
    }

    public Manifest withTokenizer(Tokenizer value) {
        return new Manifest(format, value, signature, tokenIds, files, translated, statistics, inputMarks);
    }

    Map<String, String> write() {
        Map<String, String> data = new HashMap<>();
        data.put(FORMAT_KEY, Integer.toString(format));
        data.put("scheme", tokenizer.scheme().name());
        data.put("keep_case", Boolean.toString(tokenizer.keepCase()));
        data.put("language_rules", tokenizer.rules().name());
        byte[] model = tokenizer.model();
        if (model != null) {
            data.put("model", Base64.getEncoder().encodeToString(model));
        }
        Mask mask = tokenizer.mask();
        if (mask != null) {
            data.put("mask", mask.rule().toString());
            data.put("mask_common", String.join("\n", new TreeSet<>(mask.common())));
        }
        LexiconChoice lexicon = tokenizer.lexicon();
        if (lexicon != null) {
            data.put("lexicon_given", Boolean.toString(lexicon.given()));
            data.put("lexicon_digest", lexicon.digest());
            data.put("tagging", lexicon.tagging().name());
            data.put("lexicon", Objects.requireNonNullElse(lexicon.name(), ""));
        }
        data.put("signature_bits", Integer.toString(signature.bits()));
        data.put("token_ids", Integer.toString(tokenIds));
        data.put("files", String.join("\0", files));
        data.put("translated", Integer.toString(translated));
        data.put("input_marks", String.join(" ", inputMarks));
        Statistics.Settings s = statistics.settings();
        Statistics.Lines l = statistics.lines();
        Statistics.Tokens t = statistics.tokens();
        Statistics.Analogies a = statistics.analogies();
        data.put("vocabulary", join(s.vocabularyAsked(), s.vocabularyReached()));
        data.put("lines", join(l.indexed(), l.duplicate(), l.blank(), l.otherLanguage(), l.refused(), l.header()));
        data.put("tokens", join(t.tokens(), t.types(), t.hapaxes(), t.maskedTokens(), t.maskedTypes()));
        data.put("tokens_per_line", join(t.perLine().mean(), t.perLine().deviation()));
        data.put("token_length", join(t.tokenLength().mean(), t.tokenLength().deviation()));
        data.put("type_length", join(t.typeLength().mean(), t.typeLength().deviation()));
        data.put("analogies", join(a.count(), a.sentences(), a.sentencesInAnalogy(), a.shortSides()));
        return data;
    }

    /** A commit's format, which must be one that this build reads. */
    static int formatOf(CommitReader commit) {
        Map<String, String> data = commit.data();
        String name = commit.name().name();
        if (!data.containsKey(FORMAT_KEY)) {
            throw new BadInputException(name + " holds a Lucene index, but not an analogy index");
        }
        int format = Integer.parseInt(get(data, FORMAT_KEY));
        if (format < OLDEST_FORMAT || format > FORMAT) {
            throw new BadInputException(
                    name + " has index format " + format + ", and this version reads formats " + OLDEST_FORMAT + " to "
                            + FORMAT,
                    Hint.of("use the version that wrote it, or build it again with %s", Hint.operation("index")));
        }
        return format;
    }

    static Manifest read(CommitReader commit) {
        int format = formatOf(commit);
        Map<String, String> data = commit.data();
        Scheme scheme = Scheme.valueOf(get(data, "scheme"));
        boolean keepCase = Boolean.parseBoolean(get(data, "keep_case"));
        Tokenizer tokenizer = scheme.isSubword()
                ? Tokenizer.of(scheme, keepCase, Base64.getDecoder().decode(get(data, "model")))
                : Tokenizer.of(scheme, keepCase);
        tokenizer = tokenizer.withRules(
                LanguageRules.valueOf(data.getOrDefault("language_rules", LanguageRules.FORMAT_1.name())));
        String mask = data.get("mask");
        if (mask != null) {
            tokenizer = tokenizer.withMask(new Mask(
                    MaskRule.parse(mask), Set.of(get(data, "mask_common").split("\n", -1))));
        }
        String lexicon = data.getOrDefault("lexicon", "").isEmpty() ? null : data.get("lexicon");
        if (data.containsKey("lexicon")) {
            tokenizer = tokenizer.withLexicon(new LexiconChoice(
                    lexicon,
                    Boolean.parseBoolean(get(data, "lexicon_given")),
                    data.getOrDefault("lexicon_digest", ""),
                    LexiconChoice.Tagging.valueOf(data.getOrDefault("tagging", "LEXICON"))));
        }
        String marks = data.getOrDefault("input_marks", "");
        long[] v = longs(data, "vocabulary");
        long[] l = longs(data, "lines");
        long[] t = longs(data, "tokens");
        long[] a = longs(data, "analogies");
        Statistics statistics = new Statistics(
                new Statistics.Settings(scheme, keepCase, mask, (int) v[0], (int) v[1], lexicon),
                new Statistics.Lines(l[0], l[1], l[2], l[3], l[4], l[5]),
                new Statistics.Tokens(
                        t[0],
                        t[1],
                        t[2],
                        spread(data, "tokens_per_line"),
                        spread(data, "token_length"),
                        spread(data, "type_length"),
                        t[3],
                        t[4]),
                new Statistics.Analogies(a[0], (int) a[1], (int) a[2], a[3]));
        return new Manifest(
                format,
                tokenizer,
                new Signature(Integer.parseInt(get(data, "signature_bits"))),
                Integer.parseInt(get(data, "token_ids")),
                List.of(get(data, "files").split("\0", -1)),
                Integer.parseInt(data.getOrDefault("translated", "0")),
                statistics,
                marks.isEmpty() ? List.of() : List.of(marks.split(" ", -1)));
    }

    private static String join(Number... values) {
        return String.join(" ", Arrays.stream(values).map(Number::toString).toList());
    }

    private static long[] longs(Map<String, String> data, String key) {
        return Arrays.stream(get(data, key).split(" ", -1))
                .mapToLong(Long::parseLong)
                .toArray();
    }

    private static Spread spread(Map<String, String> data, String key) {
        String[] words = get(data, key).split(" ", -1);
        return new Spread(Double.parseDouble(words[0]), Double.parseDouble(words[1]));
    }

    private static String get(Map<String, String> data, String key) {
        String value = data.get(key);
        if (value == null) {
            throw new DamagedIndexException(
                    "the index is damaged: its commit lacks '" + key + "'",
                    StoredName.ofIndex("").cure(),
                    null);
        }
        return value;
    }
}
