package org.analogyindex.searcher.generate;

import java.text.Normalizer;
import java.util.List;
import org.analogyindex.core.scheme.Normalization;
import org.analogyindex.core.scheme.SubwordModel;
import org.analogyindex.core.scheme.Tokenizer;

/** A sentence's unmasked tokens, each with the stretch of the text that it was written as. Immutable. */
public final class Written {
    private final List<String> tokens;

    /** As written, and as long as the normalised text, so that positions carry over. */
    private final String text;

    private final boolean recompose;
    private final int[] starts;
    private final int[] ends;

    /** Tokenises a raw text. */
    public Written(Tokenizer tokenizer, String raw) {
        this(tokenizer, raw, tokenizer.unmaskedTokens(raw));
    }

    Written(Tokenizer tokenizer, String raw, List<String> tokens) {
        this.tokens = tokens;
        boolean pieces = tokenizer.scheme().isSubword();
        String normal = Normalization.normalize(raw, tokenizer.keepCase());
        String shown = Normalization.singleSpaced(raw);
        recompose = shown.length() != normal.length();
        if (recompose) {
            // İ is the one letter that grows in lower case, and its decomposition is as long as that.
            String cased = Normalization.normalize(raw, true);
            shown = tokenizer.keepCase() ? cased : cased.replace("İ", "I\u0307");
        }
        String lead = pieces ? " " : "";
        text = lead + (shown.length() == normal.length() ? shown : normal);
        String searched = pieces ? lead + normal.replace(SubwordModel.WORD_START, ' ') : normal;
        starts = new int[tokens.size()];
        ends = new int[tokens.size()];
        int done = 0;
        for (int i = 0; i < starts.length; i++) {
            String token = pieces ? tokens.get(i).replace(SubwordModel.WORD_START, ' ') : tokens.get(i);
            int start = searched.indexOf(token, done);
            starts[i] = start < 0 ? done : start;
            done = start < 0 ? done : start + token.length();
            ends[i] = done;
        }
    }

    public List<String> tokens() {
        return tokens;
    }

    /** The tokens from {@code from} up to {@code to} as they were written, with the spaces between them. */
    public String text(int from, int to) {
        return composed(from == to ? "" : text.substring(starts[from], ends[to - 1]));
    }

    /** Puts together again the letters that had to be taken apart to line this sentence up with its tokens. */
    String composed(String stretch) {
        return recompose ? Normalizer.normalize(stretch, Normalizer.Form.NFC) : stretch;
    }

    /** One token as it was written. */
    public String text(int token) {
        return text(token, token + 1);
    }

    /** The first token that has a letter, which is the one that a sentence capitalises; or the number of tokens. */
    public int initial() {
        int token = 0;
        while (token < starts.length && firstLetter(tokens.get(token)) < 0) {
            token++;
        }
        return token;
    }

    /** Whether a space stands between that token and the one before it. */
    boolean isSpacedBefore(int token) {
        return starts[token] > ends[token - 1];
    }

    boolean hasSpace() {
        return text.indexOf(' ') >= 0;
    }

    /** Whether there is such a token, and its first letter is a capital. */
    public boolean isCapitalised(int token) {
        if (token >= starts.length) {
            return false;
        }
        String written = text(token);
        int at = firstLetter(written);
        return at >= 0 && isCapital(written.codePointAt(at));
    }

    /** Whether the word that starts with that token has a capital after its first letter, as {@code DJ} has. */
    boolean hasInnerCapital(int token) {
        return text.substring(starts[token])
                .stripLeading()
                .codePoints()
                .takeWhile(point -> point != ' ')
                .filter(Character::isLetter)
                .skip(1)
                .anyMatch(Written::isCapital);
    }

    private static boolean isCapital(int point) {
        return Character.isUpperCase(point) || Character.isTitleCase(point);
    }

    /** The position of a text's first letter, or -1. */
    static int firstLetter(String text) {
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (Character.isLetter(text.codePointAt(at))) {
                return at;
            }
        }
        return -1;
    }
}
