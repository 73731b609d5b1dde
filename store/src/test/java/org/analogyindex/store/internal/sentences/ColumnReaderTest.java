package org.analogyindex.store.internal.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;

class ColumnReaderTest {
    /** Enough for several of Lucene's blocks, of numbers and of addresses. */
    private static final int DOCUMENTS = 70_000;

    /** Each block has numbers of another width, so that Lucene packs the blocks one by one. */
    private static long number(int document) {
        return (long) (document % 100) << ((document >> 14) * 12);
    }

    @Test
    void readsDocumentsInAnyOrder() throws IOException {
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig())) {
            for (int i = 0; i < DOCUMENTS; i++) {
                writer.addDocument(List.of(
                        new NumericDocValuesField("varied", number(i)),
                        new NumericDocValuesField("plain", i),
                        new BinaryDocValuesField("text", new BytesRef(Integer.toString(i)))));
            }
            writer.forceMerge(1);
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                var segment = reader.leaves().get(0).reader();
                var varied = new ColumnReader.Numbers(segment, "varied");
                var plain = new ColumnReader.Numbers(segment, "plain");
                var text = new ColumnReader.Bytes(segment, "text");
                for (int i : new Random(1).ints(2000, 0, DOCUMENTS).toArray()) {
                    assertThat(varied.get(i)).isEqualTo(number(i));
                    assertThat(plain.get(i)).isEqualTo(i);
                    assertThat(text.get(i).utf8ToString()).isEqualTo(Integer.toString(i));
                }
            }
        }
    }
}
