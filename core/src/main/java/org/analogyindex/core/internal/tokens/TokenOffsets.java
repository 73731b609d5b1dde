package org.analogyindex.core.internal.tokens;

import java.util.Arrays;
import java.util.List;

/** Finds where tokens stand in the text as it was written, across what normalisation did to it. */
final class TokenOffsets {
    private TokenOffsets() {}

    /** See {@link Tokenizer#locate}. */
    static int[] locate(String written, String normalized, List<String> tokens, Tokenizer tokenizer) {
        int[] origin = origins(written, normalized, tokenizer);
        int[] bounds = new int[2 * tokens.size()];
        int done = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (tokenizer.scheme().isSubword()) {
                token = token.replace(SubwordModel.WORD_START, ' ').strip();
            }
            // A model that normalises on its own can give a piece that is not in the text: that one gets no width.
            int start = normalized.indexOf(token, done);
            bounds[2 * i] = origin[start < 0 ? done : start];
            done = start < 0 ? done : start + token.length();
            bounds[2 * i + 1] = origin[done];
        }
        return bounds;
    }

    /** For each offset in the normalised text, and for its end, the offset in the written text. */
    private static int[] origins(String written, String normalized, Tokenizer tokenizer) {
        int[] origin = new int[normalized.length() + 1];
        if (Normalization.isTidyAscii(written)) {
            Arrays.setAll(origin, offset -> offset); // Only its case can have changed.
            return origin;
        }
        int done = 0;
        for (int start = 0, end = 0; start < written.length(); start = end) {
            do {
                end += Character.charCount(written.codePointAt(end));
            } while (end < written.length()
                    && !dependsOnNeighbours(written.charAt(start))
                    && attaches(written.codePointAt(end)));
            String piece = written.substring(start, end);
            int length = dependsOnNeighbours(written.charAt(start))
                    ? (normalized.startsWith(piece, done) ? 1 : 0)
                    : tokenizer.normalize(piece).length();
            for (int k = 0; k < length && done < normalized.length(); k++) {
                origin[done++] = length == end - start ? start + k : start;
            }
        }
        Arrays.fill(origin, done, origin.length, written.length());
        return origin;
    }

    /** Whether normalisation keeps or drops a character by what stands around it. */
    private static boolean dependsOnNeighbours(char c) {
        return c == ' ' || Joiners.isJoiner(c);
    }

    /** Whether a code point may compose with the one before: a mark, or a Hangul vowel or final consonant. */
    private static boolean attaches(int point) {
        int type = Character.getType(point);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || (point >= 0x1160 && point <= 0x11FF);
    }
}
