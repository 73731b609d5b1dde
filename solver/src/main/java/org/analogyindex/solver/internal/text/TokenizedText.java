package org.analogyindex.solver.internal.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;

/** A sentence's unmasked tokens, each with the stretch of the text that it was written as. Immutable. */
public final class TokenizedText {
    private final List<String> tokens;
    private final String text;
    private final int[] bounds;
    private final Tokenizer tokenizer;

    /** Tokenises a raw text. */
    public TokenizedText(Tokenizer tokenizer, String raw) {
        this(tokenizer, raw, tokenizer.unmaskedTokens(raw));
    }

    /** The same for a caller that already has the tokens. */
    public TokenizedText(Tokenizer tokenizer, String raw, List<String> tokens) {
        this.tokens = tokens;
        this.tokenizer = tokenizer;
        text = Normalization.singleSpaced(raw);
        bounds = tokenizer.locate(text);
    }

    public List<String> tokens() {
        return tokens;
    }

    /** The tokens from {@code from} up to {@code to} as they were written, with the spaces between them. */
    public String text(int from, int to) {
        return from == to ? "" : text.substring(bounds[2 * from], bounds[2 * to - 1]);
    }

    /** The whole text, with single spaces. */
    public String text() {
        return text;
    }

    /** The text with the tokens at those positions written otherwise. */
    public String replace(Map<Integer, String> replacements) {
        StringBuilder result = new StringBuilder(text);
        new TreeMap<>(replacements)
                .descendingMap()
                .forEach((token, written) -> result.replace(bounds[2 * token], bounds[2 * token + 1], written));
        return result.toString();
    }

    /** The locale whose capitals the tokenizer reads. */
    public Locale locale() {
        return tokenizer.rules() == LanguageRules.TURKISH ? Locale.forLanguageTag("tr") : Locale.ROOT;
    }

    /** Some text with a capital for its first letter. */
    public String capitalised(String written) {
        int at = firstLetter(written);
        if (at < 0) {
            return written;
        }
        int letter = written.codePointAt(at);
        // Title case knows no locale, and i is the one letter whose capital depends on it.
        String capital = letter == 'i' ? "i".toUpperCase(locale()) : Character.toString(Character.toTitleCase(letter));
        return written.substring(0, at) + capital + written.substring(written.offsetByCodePoints(at, 1));
    }

    /** A way to write a token with capitals, if it is read back as that token; or else the token. */
    public String cased(String token, String written) {
        return tokenizer.normalize(written).equals(token) ? written : token;
    }

    /** Whether the text is of several words, all in capitals. */
    public boolean isInCapitals() {
        return hasSpace() && isCapitalised(initial()) && text.codePoints().noneMatch(Character::isLowerCase);
    }

    /** The last token that has a letter, or -1. */
    public int lastWord() {
        int token = tokens.size() - 1;
        while (token >= 0 && firstLetter(tokens.get(token)) < 0) {
            token--;
        }
        return token;
    }

    /** One token as it was written. */
    public String text(int token) {
        return text(token, token + 1);
    }

    /** The first token that has a letter, which is the one that a sentence capitalises; or the number of tokens. */
    public int initial() {
        int token = 0;
        while (token < tokens.size() && firstLetter(tokens.get(token)) < 0) {
            token++;
        }
        return token;
    }

    /** Whether a space stands between that token and the one before it. */
    public boolean isSpacedBefore(int token) {
        return bounds[2 * token] > bounds[2 * token - 1];
    }

    public boolean hasSpace() {
        return text.indexOf(' ') >= 0;
    }

    /** Whether there is such a token, and its first letter is a capital. */
    public boolean isCapitalised(int token) {
        if (token >= tokens.size()) {
            return false;
        }
        String written = text(token);
        int at = firstLetter(written);
        return at >= 0 && isCapital(written.codePointAt(at));
    }

    /** Whether the word that starts with that token has a capital after its first letter, as {@code DJ} has. */
    public boolean hasInnerCapital(int token) {
        return text.substring(bounds[2 * token])
                .codePoints()
                .takeWhile(point -> point != ' ')
                .filter(Character::isLetter)
                .skip(1)
                .anyMatch(TokenizedText::isCapital);
    }

    private static boolean isCapital(int point) {
        return Character.isUpperCase(point) || Character.isTitleCase(point);
    }

    /** The position of a text's first letter, or -1. */
    public static int firstLetter(String text) {
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (Character.isLetter(text.codePointAt(at))) {
                return at;
            }
        }
        return -1;
    }
}
