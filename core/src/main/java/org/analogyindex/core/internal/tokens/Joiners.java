package org.analogyindex.core.internal.tokens;

/**
 * The zero-width non-joiner and joiner. Between letters they are spelling, as in Persian, and the joiner also builds
 * emoji. Anywhere else a typist cannot see them, and they would make two words of one.
 */
final class Joiners {
    private static final char NON_JOINER = '\u200C';
    private static final char JOINER = '\u200D';
    private static final int EMOJI_STYLE = 0xFE0F;
    /** With a joiner after it, this ends a word in one of Malayalam's chillu letters. */
    private static final int MALAYALAM_VIRAMA = 0x0D4D;

    private Joiners() {}

    static boolean isJoiner(char c) {
        return c == NON_JOINER || c == JOINER;
    }

    static boolean areIn(String text) {
        return text.indexOf(NON_JOINER) >= 0 || text.indexOf(JOINER) >= 0;
    }

    /** The text without the joiners that join nothing. Of several in a row, at most the last stays. */
    static String withoutStrays(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isJoiner(c)
                    || (!out.isEmpty()
                            && joins(
                                    out.codePointBefore(out.length()),
                                    c,
                                    i + 1 < text.length() ? text.codePointAt(i + 1) : ' '))) {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static boolean joins(int before, char joiner, int after) {
        return (isLetterOrMark(before) && isLetterOrMark(after))
                || (joiner == JOINER && (before == MALAYALAM_VIRAMA || (isSymbol(before) && isSymbol(after))));
    }

    private static boolean isLetterOrMark(int point) {
        int type = Character.getType(point);
        return Character.isLetter(point)
                || (type == Character.NON_SPACING_MARK && point != EMOJI_STYLE)
                || type == Character.COMBINING_SPACING_MARK;
    }

    /** By range, so that emoji that are newer than the JDK count too. */
    private static boolean isSymbol(int point) {
        return point == EMOJI_STYLE || (point >= 0x2190 && point <= 0x2BFF) || (point >= 0x1F000 && point <= 0x1FAFF);
    }
}
