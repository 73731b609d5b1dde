package org.analogyindex.store.internal.sentences;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.codecs.DocValuesProducer;
import org.apache.lucene.codecs.FieldsProducer;
import org.apache.lucene.codecs.KnnVectorsReader;
import org.apache.lucene.codecs.NormsProducer;
import org.apache.lucene.codecs.PointsReader;
import org.apache.lucene.codecs.StoredFieldsReader;
import org.apache.lucene.codecs.TermVectorsReader;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.EmptyDocValuesProducer;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.StoredFieldVisitor;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.VectorEncoding;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/** Shows a {@link SegmentBuffer} as the segment that Lucene is to copy. It has only postings and doc values. */
final class BufferedSegment extends CodecReader {
    private final SegmentBuffer buffer;
    private final FieldInfos fields;

    BufferedSegment(SegmentBuffer buffer) {
        this.buffer = buffer;
        Set<String> names = new TreeSet<>(buffer.columns.keySet());
        names.addAll(buffer.indexed.keySet());
        List<FieldInfo> infos = new ArrayList<>();
        for (String name : names) {
            infos.add(field(name, infos.size(), buffer.indexed.get(name), buffer.columns.get(name)));
        }
        fields = new FieldInfos(infos.toArray(new FieldInfo[0]));
    }

    private static FieldInfo field(
            String name, int number, @Nullable PostingsBuffer postings, @Nullable ColumnBuffer column) {
        return new FieldInfo(
                name,
                number,
                /* storeTermVector= */ false,
                /* omitNorms= */ true,
                /* storePayloads= */ false,
                postings == null ? IndexOptions.NONE : IndexOptions.DOCS,
                column == null ? DocValuesType.NONE : column.type,
                /* dvGen= */ -1,
                new HashMap<>(),
                /* pointDimensionCount= */ 0,
                /* pointIndexDimensionCount= */ 0,
                /* pointNumBytes= */ 0,
                /* vectorDimension= */ 0,
                VectorEncoding.FLOAT32,
                VectorSimilarityFunction.EUCLIDEAN,
                /* softDeletesField= */ false,
                /* isParentField= */ false);
    }

    @Override
    public FieldsProducer getPostingsReader() {
        return new FieldsProducer() {
            @Override
            public Iterator<String> iterator() {
                return buffer.indexed.keySet().iterator();
            }

            @Override
            public Terms terms(String field) {
                return requireNonNull(buffer.indexed.get(field)).drain();
            }

            @Override
            public int size() {
                return buffer.indexed.size();
            }

            @Override
            public void checkIntegrity() {}

            @Override
            public void close() {}
        };
    }

    @Override
    public DocValuesProducer getDocValuesReader() {
        return new EmptyDocValuesProducer() {
            @Override
            public NumericDocValues getNumeric(FieldInfo field) {
                return requireNonNull(buffer.columns.get(field.name)).numbers();
            }

            @Override
            public BinaryDocValues getBinary(FieldInfo field) {
                return requireNonNull(buffer.columns.get(field.name)).bytes();
            }

            @Override
            public void checkIntegrity() {}
        };
    }

    @Override
    public StoredFieldsReader getFieldsReader() {
        return new StoredFieldsReader() {
            @Override
            public void document(int document, StoredFieldVisitor visitor) {}

            @Override
            public StoredFieldsReader clone() {
                return this;
            }

            @Override
            public void checkIntegrity() {}

            @Override
            public void close() {}
        };
    }

    @Override
    public FieldInfos getFieldInfos() {
        return fields;
    }

    @Override
    public LeafMetaData getMetaData() {
        return new LeafMetaData(Version.LATEST.major, Version.LATEST, null, false);
    }

    @Override
    public int numDocs() {
        return buffer.documents();
    }

    @Override
    public int maxDoc() {
        return buffer.documents();
    }

    @Override
    public @Nullable Bits getLiveDocs() {
        return null;
    }

    @Override
    public @Nullable TermVectorsReader getTermVectorsReader() {
        return null;
    }

    @Override
    public @Nullable NormsProducer getNormsReader() {
        return null;
    }

    @Override
    public @Nullable PointsReader getPointsReader() {
        return null;
    }

    @Override
    public @Nullable KnnVectorsReader getVectorReader() {
        return null;
    }

    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
        return null;
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
        return null;
    }
}
