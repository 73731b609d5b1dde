package org.analogyindex.indexer.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The numbered lines of a text, of which the first few can be seen in advance. LF, CRLF and a lone CR each end a line.
 * Unlike {@link java.io.BufferedReader}, it bounds a line's length, and can tell on which line a bad byte stands.
 */
public final class LineReader {
    /** The most UTF-16 units in a line, or in a row that runs over several. */
    public static final int LIMIT = 1 << 20;

    /** How many lines or rows that are not blank a layout is judged from. */
    public static final int HEAD_LINES = 1000;

    private final String file;
    private final TextDecoder text;
    private final List<String> head = new ArrayList<>();
    private char[] buffer = new char[1 << 14];
    private int start;
    private int end;
    private boolean afterReturn;
    private long scanned;
    private long number;

    /** A byte-order mark overrules the encoding. */
    public LineReader(String file, InputStream bytes, Charset encoding) throws IOException {
        this.file = file;
        this.text = new TextDecoder(bytes, encoding);
        int size = 0;
        int filled = 0;
        for (String line; filled < HEAD_LINES && size < LIMIT && (line = scan()) != null; ) {
            head.add(line);
            size += line.length() + 1;
            filled += line.isBlank() ? 0 : 1;
        }
    }

    public String file() {
        return file;
    }

    public Charset charset() {
        return text.charset();
    }

    /** The first lines, from which the row format is judged. {@link #next} returns them too. */
    public List<String> head() {
        return head;
    }

    /** The number of the line that {@link #next} last returned. */
    public long number() {
        return number;
    }

    /** The next line without its ending, or null after the last. */
    public @Nullable String next() throws IOException {
        String line = number < head.size() ? head.get((int) number) : scan();
        if (line != null) {
            number++;
        }
        return line;
    }

    /** A fault of that line. The problem reads on from "line 7 ". */
    public BadInputException fault(long line, String problem) {
        return new BadInputException(file + ": line " + line + " " + problem);
    }

    /** The fault of a line, or of a row that starts on it, that is past {@link #LIMIT}. */
    public BadInputException tooLong(long line, String cure) {
        return fault(line, "runs past the limit of 1,048,576 characters; " + cure);
    }

    private @Nullable String scan() throws IOException {
        if (afterReturn && (start < end || fill()) && buffer[start] == '\n') {
            start++;
        }
        afterReturn = false;
        int length = 0;
        do {
            int stop = firstStop(buffer, start + length, end);
            length = stop - start;
            if (length > LIMIT) {
                throw tooLong(scanned + 1, "put one sentence on each line");
            }
            if (stop < end) {
                if (buffer[stop] == 0) {
                    throw text.notText(file, scanned + 1, "a NUL byte");
                }
                afterReturn = buffer[stop] == '\r';
                return take(length, 1);
            }
        } while (fill());
        return length == 0 ? null : take(length, 0);
    }

    private static int firstStop(char[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            char c = text[i];
            if (c <= '\r' && (c == '\n' || c == '\r' || c == 0)) {
                return i;
            }
        }
        return to;
    }

    private String take(int length, int ending) {
        String line = new String(buffer, start, length);
        start += length + ending;
        scanned++;
        return line;
    }

    /** Moves the unfinished line to the front of the buffer and reads on. Returns false at the end of the text. */
    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
        }
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        try {
            int read = text.read(buffer, end, buffer.length - end);
            end += Math.max(read, 0);
            return read > 0;
        } catch (CharacterCodingException e) {
            throw text.notText(file, scanned + 1, "a stray byte");
        }
    }
}
