package org.analogyindex.indexer.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.analogyindex.core.BadInputException;

/**
 * The text of an XML or JSON document, for a parser that would otherwise hold a value of any size. The reading stops
 * when one record has taken more than {@link LineReader#LIMIT} characters. Lines may have any length.
 */
public final class BoundedText extends Reader {
    /** A parser's buffer may already hold this much of the next record. */
    private static final int READ_AHEAD = 1 << 14;

    private final String file;
    private final TextDecoder text;
    private long line = 1;
    private long recordLength;

    public BoundedText(String file, InputStream bytes, Charset encoding) throws IOException {
        this.file = file;
        this.text = new TextDecoder(bytes, encoding);
    }

    /** Starts the count again, because the parser holds nothing of the earlier records. */
    public void startRecord() {
        recordLength = 0;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (recordLength > LineReader.LIMIT + READ_AHEAD) {
            throw new BadInputException(file + ": the record at line " + line
                    + " runs past the limit of 1,048,576 characters; remove it, or cut it up");
        }
        try {
            int count = text.read(target, offset, length);
            for (int i = 0; i < count; i++) {
                line += target[offset + i] == '\n' ? 1 : 0;
            }
            recordLength += Math.max(count, 0);
            return count;
        } catch (CharacterCodingException e) {
            throw text.notText(file, line, "a stray byte");
        }
    }

    @Override
    public void close() {}
}
