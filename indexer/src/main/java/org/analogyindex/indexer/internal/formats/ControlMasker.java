package org.analogyindex.indexer.internal.formats;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides from an XML parser the characters that XML forbids, whether raw or written by their numbers. Translation tools
 * write them, and a parser would give up the whole file at the first. Each becomes {@link #MASK}.
 */
final class ControlMasker extends Reader {
    /** A non-character, which Unicode keeps for such use within a program. */
    static final char MASK = '\uFDD0';

    private static final int LONGEST_REFERENCE = 12;
    private static final Pattern REFERENCE = Pattern.compile("&#(?:x(\\p{XDigit}{1,7})|(\\d{1,8}));");

    private final Reader in;

    private ControlMasker(Reader in) {
        this.in = in;
    }

    /** The buffer asks for many characters at once, which leaves room to finish a reference. */
    static Reader of(Reader text) {
        return new BufferedReader(new ControlMasker(text));
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        int count = in.read(target, offset, length - LONGEST_REFERENCE);
        int end = offset + count;
        for (int i = offset; i < end; i++) {
            if (target[i] == '&' && i < offset + count) {
                for (int next; end < i + LONGEST_REFERENCE && !isClosed(target, i, end) && (next = in.read()) >= 0; ) {
                    target[end++] = (char) next;
                }
                maskReference(target, i, end);
            } else if (isForbidden(target[i]) && !Character.isSurrogate(target[i])) {
                target[i] = MASK;
            }
        }
        return end - offset;
    }

    private static boolean isClosed(char[] text, int from, int to) {
        return String.valueOf(text, from, to - from).contains(";");
    }

    private static void maskReference(char[] text, int from, int to) {
        Matcher reference = REFERENCE.matcher(CharBuffer.wrap(text, from, to - from));
        if (reference.lookingAt()
                && isForbidden(
                        reference.group(1) != null
                                ? Integer.parseInt(reference.group(1), 16)
                                : Integer.parseInt(reference.group(2)))) {
            Arrays.fill(text, from, from + reference.end(), MASK);
        }
    }

    private static boolean isForbidden(int c) {
        return c < ' '
                ? c != '\t' && c != '\n' && c != '\r'
                : (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF;
    }

    @Override
    public void close() {}
}
