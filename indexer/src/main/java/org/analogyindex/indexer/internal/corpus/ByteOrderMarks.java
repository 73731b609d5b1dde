package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Lets a byte-order mark name the encoding. */
final class ByteOrderMarks {
    /** The bytes after any mark, and their encoding. */
    record Text(InputStream bytes, Charset charset) {}

    private ByteOrderMarks() {}

    static Text honour(InputStream bytes, Charset otherwise) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes);
        int first = in.read();
        if (first >= 0) {
            in.unread(first);
        }
        // Every mark starts with 00, EF, FE or FF. Other files are spared the time that the library takes to load.
        return first == 0 || first >= 0xEF ? Library.read(in, otherwise) : new Text(in, otherwise);
    }

    private static final class Library {
        static Text read(InputStream bytes, Charset otherwise) throws IOException {
            BOMInputStream in = BOMInputStream.builder()
                    .setInputStream(bytes)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            return new Text(in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : otherwise);
        }
    }
}
