package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The numbered lines of a text, of which the first few can be seen in advance. LF, CRLF and a lone CR each end a line.
 * Unlike {@link java.io.BufferedReader}, it bounds a line's length, and can tell on which line a bad byte stands.
 */
public final class LineReader {
    /** The most UTF-16 units in a line, or in a row that runs over several. */
    static final int LIMIT = 1 << 20;

    private static final int HEAD_LINES = 1000;

    private final String file;
    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(1 << 14).flip();
    private final List<String> head = new ArrayList<>();
    private char[] buffer = new char[1 << 14];
    private int start;
    private int end;
    private boolean afterReturn;
    private boolean inputEnded;
    private long scanned;
    private long number;

    /** A byte-order mark overrules the encoding. */
    public LineReader(String file, InputStream bytes, Charset encoding) throws IOException {
        this.file = file;
        BOMInputStream unmarked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        this.in = unmarked;
        this.decoder = (unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : encoding).newDecoder();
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

    Charset charset() {
        return decoder.charset();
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
    BadInputException tooLong(long line, String cure) {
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
                    throw notText("a NUL byte");
                }
                afterReturn = buffer[stop] == '\r';
                return take(length, 1);
            }
        } while (fill());
        return length == 0 ? null : take(length, 0);
    }

    private BadInputException notText(String found) {
        return new BadInputException(
                "encoding",
                file + ": line " + (scanned + 1) + " is not " + charset() + " text (it holds " + found + ")",
                Hint.of("name the file's encoding with %s, such as windows-1252 or UTF-16LE", Hint.option("encoding")));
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
        if (buffer.length - end < 2) { // One character may take two.
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        CharBuffer text = CharBuffer.wrap(buffer, end, buffer.length - end);
        while (true) {
            CoderResult result = decoder.decode(undecoded, text, inputEnded);
            // The text before a bad byte is handed over first, so that the error comes on the byte's own line.
            if (text.position() > end) {
                end = text.position();
                return true;
            } else if (result.isError()) {
                throw notText("a stray byte");
            } else if (inputEnded) {
                return false;
            }
            int kept = undecoded.compact().position();
            int read = in.read(undecoded.array(), kept, undecoded.remaining());
            inputEnded = read < 0;
            undecoded.position(kept + Math.max(read, 0)).flip();
        }
    }
}
