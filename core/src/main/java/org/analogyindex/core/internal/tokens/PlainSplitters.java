package org.analogyindex.core.internal.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The splits of the {@code space} and {@code char} schemes. */
public final class PlainSplitters {
    /** Shared strings for the alphabetic scripts, whose hash codes are then computed once. */
    private static final String[] LETTERS =
            IntStream.range(0, 0x700).mapToObj(Character::toString).toArray(String[]::new);

    private PlainSplitters() {}

    public static List<String> atSpaces(String normalized) {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < normalized.length(); ) {
            int space = normalized.indexOf(' ', start);
            int end = space < 0 ? normalized.length() : space;
            tokens.add(normalized.substring(start, end));
            start = end + 1;
        }
        return tokens;
    }

    static List<String> codePoints(String normalized) {
        List<String> tokens = new ArrayList<>(normalized.length());
        for (int i = 0; i < normalized.length(); ) {
            int point = normalized.codePointAt(i);
            tokens.add(letter(point));
            i += Character.charCount(point);
        }
        return tokens;
    }

    static String letter(int codePoint) {
        return codePoint < LETTERS.length ? LETTERS[codePoint] : Character.toString(codePoint);
    }
}
