package org.analogyindex.indexer.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Turns bytes into text, and throws a {@link java.nio.charset.CharacterCodingException} at one that does not fit. Unlike
 * {@link java.io.InputStreamReader} it first hands over all the text before that byte, so the caller knows its line.
 */
public final class TextDecoder extends Reader {
    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(1 << 14).flip();
    private final CharBuffer decoded = CharBuffer.allocate(1 << 14).flip();
    private boolean inputEnded;

    /** A byte-order mark overrules the encoding. */
    public TextDecoder(InputStream bytes, Charset encoding) throws IOException {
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
    }

    public Charset charset() {
        return decoder.charset();
    }

    /** The error for a line that holds something that is no text, such as "a stray byte". */
    BadInputException notText(String file, long line, String found) {
        return new BadInputException(
                "encoding",
                file + ": line " + line + " is not " + charset() + " text (it holds " + found + ")",
                Hint.of("name the file's encoding with %s, such as windows-1252 or UTF-16LE", Hint.option("encoding")));
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (!decoded.hasRemaining() && !decodeMore()) {
            return -1;
        }
        int count = Math.min(length, decoded.remaining());
        decoded.get(target, offset, count);
        return count;
    }

    private boolean decodeMore() throws IOException {
        while (true) {
            CoderResult result = decoder.decode(undecoded, decoded.clear(), inputEnded);
            if (decoded.flip().hasRemaining()) {
                return true;
            } else if (result.isError()) {
                result.throwException();
            } else if (inputEnded) {
                return false;
            }
            int kept = undecoded.compact().position();
            int read = in.read(undecoded.array(), kept, undecoded.remaining());
            inputEnded = read < 0;
            undecoded.position(kept + Math.max(read, 0)).flip();
        }
    }

    /** Leaves the bytes open, for whoever opened them to close. */
    @Override
    public void close() {}
}
