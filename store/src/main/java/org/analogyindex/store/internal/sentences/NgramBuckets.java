package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.util.Arrays;
import org.analogyindex.core.internal.equation.Ngrams;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Mask;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BytesRef;

/**
 * The column {@code ngrams}: each document holds one bucket of the corpus's {@link Ngrams} table. The column is used as
 * an array on disk: bucket i is stored in document i, and is unrelated to that document's sentence.
 */
final class NgramBuckets {
    private static final String NGRAMS = "ngrams";

    private NgramBuckets() {}

    /** A reader, which is not thread-safe. It takes unmasked tokens. */
    static Ngrams read(LeafReader reader, Manifest manifest) {
        ColumnReader.Bytes column = new ColumnReader.Bytes(reader, NGRAMS);
        Signature signature = manifest.signature();
        Mask mask = manifest.tokenizer().mask();
        return new Ngrams(
                reader.maxDoc(),
                bucket -> {
                    BytesRef bytes = column.get(bucket);
                    return Arrays.copyOfRange(bytes.bytes, bytes.offset, bytes.offset + bytes.length);
                },
                token -> signature.weight(mask == null ? token : mask.apply(token)));
    }

    static final class Writer {
        private final ColumnBuffer column;

        Writer(SegmentBuffer segment) {
            column = segment.binaryColumn(NGRAMS);
        }

        void add(byte[] bucket) throws IOException {
            column.next().writeBytes(bucket, bucket.length);
        }
    }
}
