package org.analogyindex.core.internal.tokens;

/** The marks that end a sentence, in every script. Each is one {@code char}. */
public final class FinalMarks {
    /** Latin, CJK, fullwidth, Devanagari (two), Urdu, Armenian, Ethiopic, Myanmar and Khmer. */
    private static final String FULL_STOPS = ".。．।॥۔։።။។";

    /** The full stops, the marks of questions and exclamations, and the ellipsis. It may stand in a regex's {@code []}. */
    public static final String ALL = FULL_STOPS + "?!…？！؟፧";

    /** Those of Chinese and Japanese, which the next sentence follows with no space. */
    public static final String WIDE = "。！？";

    private FinalMarks() {}

    public static boolean isFinal(int c) {
        return ALL.indexOf(c) >= 0;
    }

    /** Whether a final mark stands at that place. After a Greek word, a semicolon is the question mark. */
    public static boolean isFinalAt(String text, int at) {
        char c = text.charAt(at);
        if (c != ';' && c != '\u037E') {
            return isFinal(c);
        }
        int end = at;
        while (end > 0 && isClosing(text.charAt(end - 1))) {
            end--;
        }
        return end > 1 && isGreek(text.charAt(end - 1)) && isGreek(text.charAt(end - 2));
    }

    public static boolean isFullStop(int c) {
        return FULL_STOPS.indexOf(c) >= 0;
    }

    /** Where the mark that ends the text stands, before any closing quotes, brackets and spaces; or -1 if none does. */
    public static int indexIn(String text) {
        int last = text.length() - 1;
        while (last >= 0 && isClosing(text.charAt(last))) {
            last--;
        }
        return last >= 0 && isFinalAt(text, last) ? last : -1;
    }

    /** Whether the text has a final mark, or closes a Japanese quotation, within which the mark is left out. */
    public static boolean endsSentence(String text) {
        return indexIn(text) >= 0 || text.stripTrailing().endsWith("」");
    }

    private static boolean isGreek(char c) {
        return (c >= 'Ά' && c <= 'ώ') || (c >= 'ἀ' && c <= 'ῼ');
    }

    /** German closes a quotation with the marks that open one in English, and plain text closes italics with "_". */
    private static boolean isClosing(char c) {
        int type = Character.getType(c);
        return "\"'_\t".indexOf(c) >= 0
                || type == Character.SPACE_SEPARATOR
                || type == Character.END_PUNCTUATION
                || type == Character.FINAL_QUOTE_PUNCTUATION
                || type == Character.INITIAL_QUOTE_PUNCTUATION;
    }
}
