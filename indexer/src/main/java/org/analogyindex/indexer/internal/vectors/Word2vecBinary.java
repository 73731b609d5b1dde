package org.analogyindex.indexer.internal.vectors;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;

/**
 * Reads word2vec's binary format: a header line, and then for each row a key, a space and little-endian floats. The
 * original tool ends each row with a line feed, and gensim does not. A key with a space puts the reader out of step,
 * which shows as a key that is no text, or as bytes left over.
 */
final class Word2vecBinary {
    private Word2vecBinary() {}

    static void read(String name, InputStream in, long rows, long dimension, Charset encoding, RowSink sink)
            throws IOException {
        sink.expect(rows, dimension);
        upTo('\n', in);
        double[] values = new double[(int) dimension];
        byte[] bytes = new byte[Float.BYTES * values.length];
        ByteBuffer floats = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (long row = 1; row <= rows; row++) {
            String key;
            try {
                key = encoding.newDecoder().decode(upTo(' ', in)).toString().replaceFirst("^\n", "");
            } catch (CharacterCodingException e) {
                throw outOfStep(name, "the key of row " + row + " is not " + encoding + " text");
            }
            if (key.chars().anyMatch(c -> c < ' ')) {
                throw outOfStep(name, "the key of row " + row + " is not text");
            }
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
                throw outOfStep(name, "it is cut short in row " + row + " of " + rows);
            }
            for (int i = 0; i < values.length; i++) {
                values[i] = floats.getFloat(Float.BYTES * i);
            }
            sink.accept(key, values, "row " + row);
        }
        int after = in.read();
        if (after >= 0 && (after != '\n' || in.read() >= 0)) {
            throw outOfStep(name, "it goes on after the " + rows + " rows that its header declares");
        }
    }

    private static ByteBuffer upTo(char end, InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int b; bytes.size() <= 4 * Limits.SENTENCE_CHARACTERS && (b = in.read()) >= 0 && b != end; ) {
            bytes.write(b);
        }
        return ByteBuffer.wrap(bytes.toByteArray());
    }

    private static BadInputException outOfStep(String name, String fault) {
        return new BadInputException(name + ": " + fault + "; keys in word2vec's binary format cannot hold spaces, so"
                + " if these do, save it as text, or key it by the ids that a dataset gives");
    }
}
