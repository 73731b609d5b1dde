package org.analogyindex.store.internal.sentences;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.ParallelLeafReader;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.VectorEncoding;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link SegmentBuffer} as the segment that Lucene is to copy. It has only postings and doc values: for all else
 * it is its superclass, which is empty when it is given no readers.
 */
final class BufferedSegment extends ParallelLeafReader {
    private final SegmentBuffer buffer;
    private final FieldInfos fields;

    BufferedSegment(SegmentBuffer buffer) throws IOException {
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
    public Terms terms(String field) throws IOException {
        return requireNonNull(buffer.indexed.get(field)).drain();
    }

    @Override
    public NumericDocValues getNumericDocValues(String field) {
        return requireNonNull(buffer.columns.get(field)).numbers();
    }

    @Override
    public BinaryDocValues getBinaryDocValues(String field) {
        return requireNonNull(buffer.columns.get(field)).bytes();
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
}
