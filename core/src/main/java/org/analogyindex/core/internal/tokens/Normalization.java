package org.analogyindex.core.internal.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import org.apache.lucene.util.BitUtil;

/** The one normalisation that corpora and queries both get. */
public final class Normalization {
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long SPACES = EACH_BYTE * ' ';

    private Normalization() {}

    /**
     * Drops soft hyphens, zero-width spaces, U+FEFF and direction marks, straightens {@code ’}, makes each run of white
     * space one space, trims, lower-cases whatever the locale unless {@code keepCase}, and composes to NFC. No language's rules
     * apply: for text that is compared with an index's, use {@link Tokenizer#normalize}.
     */
    public static String normalize(String text, boolean keepCase) {
        return normalize(text, keepCase, LanguageRules.FORMAT_1, false);
    }

    /** The same, with the lower case of some languages' rules, and perhaps without stray {@link Joiners}. */
    static String normalize(String text, boolean keepCase, LanguageRules rules, boolean dropStrayJoiners) {
        if (isTidyAscii(text)) {
            return keepCase ? text : lowerCase(text, rules);
        }
        String squeezed = squeeze(text, true);
        if (dropStrayJoiners && Joiners.areIn(squeezed)) {
            squeezed = squeeze(Joiners.withoutStrays(squeezed), true);
        }
        String tidy = Normalizer.normalize(squeezed, Normalizer.Form.NFC);
        // Lower case can free a mark to compose: J with a caron has no code point, but j with a caron has.
        return keepCase ? tidy : Normalizer.normalize(lowerCase(tidy, rules), Normalizer.Form.NFC);
    }

    private static String lowerCase(String text, LanguageRules rules) {
        return rules.lowerSpecialCapitals(text).toLowerCase(Locale.ROOT);
    }

    /** The text as written, but trimmed and with each run of white space as one space: fit for a line or a TSV cell. */
    public static String singleSpaced(String text) {
        char previous = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (mayBeTwoSpaces(previous, c) || ((c < ' ' || c > '~') && isWhiteSpace(c))) {
                return squeeze(text, false);
            }
            previous = c;
        }
        return previous == ' ' ? squeeze(text, false) : text;
    }

    /** The same as UTF-8. ASCII, which seldom needs any change, is checked eight bytes at a time. */
    public static byte[] singleSpacedUtf8(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int last = bytes.length - 1;
        boolean tidy = bytes.length == text.length() && last >= Long.BYTES && bytes[0] > ' ' && bytes[last] > ' ';
        for (int at = 0; tidy && at < last; at += Long.BYTES) {
            tidy = isTidyAscii(bytes, Math.min(at, last - Long.BYTES));
        }
        return tidy ? bytes : singleSpaced(text).getBytes(UTF_8);
    }

    /** Whether none of eight ASCII bytes is a control character, or a space that another follows. */
    private static boolean isTidyAscii(byte[] bytes, int at) {
        long here = (long) BitUtil.VH_LE_LONG.get(bytes, at);
        long next = (long) BitUtil.VH_LE_LONG.get(bytes, at + 1);
        // A subtraction sets the top bit of a byte that is too small.
        long controls = here - SPACES;
        long twoSpaces = ((here ^ SPACES) | (next ^ SPACES)) - EACH_BYTE;
        return ((controls | twoSpaces) & (EACH_BYTE << 7)) == 0;
    }

    /** Whether a text has only printable ASCII, and single spaces between its words. */
    static boolean isTidyAscii(String text) {
        char previous = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || mayBeTwoSpaces(previous, c)) {
                return false;
            }
            previous = c;
        }
        return previous != ' ';
    }

    /** Exact unless one is U+0000. Spaces come at random, so a test of each character would be a mispredicted branch. */
    private static boolean mayBeTwoSpaces(char first, char second) {
        return (first | second) == ' ';
    }

    private static String squeeze(String text, boolean clean) {
        StringBuilder out = new StringBuilder(text.length());
        boolean gap = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isWhiteSpace(c)) {
                gap = !out.isEmpty();
            } else if (!clean || !isInvisible(c)) {
                if (gap) {
                    out.append(' ');
                    gap = false;
                }
                out.append(clean && c == '’' ? '\'' : c);
            }
        }
        return out.toString();
    }

    private static boolean isWhiteSpace(char c) {
        boolean possible = c <= ' ' || c == 0x85 || c == 0xA0 || (c >= 0x1680 && c <= 0x3000);
        return possible && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85);
    }

    private static boolean isInvisible(char c) {
        return c == 0xAD // soft hyphen
                || c == 0x200B // zero-width space
                || c == 0x2060 // word joiner, the zero-width no-break space that replaces U+FEFF
                || c == 0xFEFF
                || c == 0x061C // the rest are direction marks, embeddings, overrides and isolates
                || c == 0x200E
                || c == 0x200F
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }
}
