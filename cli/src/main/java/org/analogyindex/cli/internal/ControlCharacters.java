package org.analogyindex.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import org.apache.commons.io.output.WriterOutputStream;

/** Makes visible the characters that a terminal would obey: control codes, and those that reorder a line. */
final class ControlCharacters {
    private static final char ESCAPE = 0x1B;

    private ControlCharacters() {}

    /** A control code's picture, such as ␛. Any other character stands for itself. */
    static char picture(char c) {
        return !Character.isISOControl(c) ? c : c < ' ' ? (char) ('␀' + c) : '␡';
    }

    /** The text with each bidirectional embedding, override and isolate spelt out, as in {@code <U+202E>}. */
    static String withoutReordering(CharSequence text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                shown.append(String.format(Locale.ROOT, "<U+%04X>", (int) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** A stream of UTF-8 to a terminal that lets through no control code but tabs, line feeds and perhaps escapes. */
    static OutputStream shown(OutputStream terminal, boolean keepEscapes) {
        Writer filter = new FilterWriter(new OutputStreamWriter(terminal, UTF_8)) {
            @Override
            public void write(char[] chars, int offset, int length) throws IOException {
                StringBuilder text = new StringBuilder(length);
                for (int i = offset; i < offset + length; i++) {
                    char c = chars[i];
                    if (c != '\r') {
                        text.append(c == '\t' || c == '\n' || (c == ESCAPE && keepEscapes) ? c : picture(c));
                    }
                }
                out.write(withoutReordering(text));
                out.flush();
            }
        };
        return WriterOutputStream.builder()
                .setWriter(filter)
                .setCharset(UTF_8)
                .setWriteImmediately(true)
                .getUnchecked();
    }
}
