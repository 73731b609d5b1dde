package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.Source;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a corpus gave beside its texts: translations and analyses. Not thread-safe.
 *
 * <p>The column {@code annotations} holds, for each distinct text of a sentence: the number of its translations, those,
 * and its analysis if it has one. A sentence with neither has an empty value or none, and an index with neither lacks
 * the column.
 */
final class AnnotationReader {
    private static final String COLUMN = "annotations";

    private final LeafReader reader;
    private final boolean present;
    private @Nullable BinaryDocValues values;

    AnnotationReader(LeafReader reader) {
        this.reader = reader;
        present = reader.getFieldInfos().fieldInfo(COLUMN) != null;
    }

    /** Gives each of a sentence's distinct texts its translations and its analysis, in place. */
    void annotate(int sentence, List<DistinctText> originals) {
        if (!present) {
            return;
        }
        try {
            if (values == null || values.docID() > sentence) {
                values = DocValues.getBinary(reader, COLUMN);
            }
            BytesRef value = values.advanceExact(sentence) ? values.binaryValue() : new BytesRef();
            ByteArrayDataInput in = new ByteArrayDataInput(value.bytes, value.offset, value.length);
            for (int i = 0; !in.eof(); i++) {
                List<String> translations = new ArrayList<>();
                for (int left = in.readVInt(); left > 0; left--) {
                    translations.add(in.readString());
                }
                String analysis = in.readByte() == 0 ? null : in.readString();
                DistinctText plain = originals.get(i);
                Source source = plain.source().withTranslations(translations).withAnalysis(analysis);
                originals.set(i, new DistinctText(source, plain.occurrences()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static final class Writer {
        private final SegmentBuffer segment;
        private @Nullable ColumnBuffer column;
        private int translated;

        Writer(SegmentBuffer segment) {
            this.segment = segment;
        }

        void add(List<DistinctText> originals) throws IOException {
            boolean hasTranslation = false;
            boolean hasAnalysis = false;
            for (DistinctText original : originals) {
                hasTranslation |= !original.source().translations().isEmpty();
                hasAnalysis |= original.source().analysis() != null;
            }
            translated += hasTranslation ? 1 : 0;
            if (hasTranslation || hasAnalysis) {
                DataOutput out = column().next();
                for (DistinctText original : originals) {
                    write(original.source(), out);
                }
            } else if (column != null) {
                column.next();
            }
        }

        /** The number of sentences so far that have a translation. */
        int translated() {
            return translated;
        }

        /** The column, which starts with an empty value for each document that is already in the buffer. */
        private ColumnBuffer column() {
            if (column == null) {
                column = segment.binaryColumn(COLUMN);
                for (int document = 0; document < segment.documents(); document++) {
                    column.next();
                }
            }
            return column;
        }

        private static void write(Source source, DataOutput out) throws IOException {
            out.writeVInt(source.translations().size());
            for (String translation : source.translations()) {
                out.writeString(translation);
            }
            out.writeByte((byte) (source.analysis() == null ? 0 : 1));
            if (source.analysis() != null) {
                out.writeString(source.analysis());
            }
        }
    }
}
