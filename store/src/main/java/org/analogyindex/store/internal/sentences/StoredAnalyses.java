package org.analogyindex.store.internal.sentences;

import java.util.List;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Finds the analysis of a text, in an index whose tokens are lemmas or tags. Thread-safe.
 *
 * <p>The field {@code analysed} has an eight-byte term for each text that has an analysis: a hash of the text, which
 * ignores case and the amount of white space. Other indexes lack the field.
 */
record StoredAnalyses(LeafReader reader, Manifest manifest) implements Tokenizer.Analyses {
    private static final String FIELD = "analysed";

    /** The analyses of an index, or null if it has none. */
    static @Nullable StoredAnalyses of(LeafReader reader, Manifest manifest) {
        return reader.getFieldInfos().fieldInfo(FIELD) == null ? null : new StoredAnalyses(reader, manifest);
    }

    /** The analysis of the very text, or else of the first that differs only in spacing, or else in case. */
    @Override
    public @Nullable String of(String text) {
        String folded = Normalization.normalize(text, false);
        String spaced = Normalization.singleSpaced(text);
        BytesRef term = new BytesRef(new byte[Long.BYTES]);
        BitUtil.VH_BE_LONG.set(term.bytes, 0, Signature.FULL.weight(folded));
        TextReader texts = new TextReader(reader, manifest);
        String butForSpacing = null;
        String butForCase = null;
        for (int sentence : new TermField(reader, FIELD).documents(term, Integer.MAX_VALUE)) {
            for (DistinctText original : texts.originals(sentence)) {
                Source source = original.source();
                if (source.text().equals(text)) {
                    return source.analysis();
                } else if (butForSpacing == null
                        && Normalization.singleSpaced(source.text()).equals(spaced)) {
                    butForSpacing = source.analysis();
                } else if (butForCase == null
                        && Normalization.normalize(source.text(), false).equals(folded)) {
                    butForCase = source.analysis();
                }
            }
        }
        return butForSpacing == null ? butForCase : butForSpacing;
    }

    /** Posts the analysed texts of the document that is being added. */
    static void add(SegmentBuffer segment, List<DistinctText> originals) {
        if (originals.get(0).source().analysis() != null) {
            PostingsBuffer postings = segment.hashPostings(FIELD, Long.BYTES);
            originals.stream()
                    .map(original -> Normalization.normalize(original.source().text(), false))
                    .mapToLong(Signature.FULL::weight)
                    .distinct()
                    .forEach(hash -> postings.add(hash, segment.documents()));
        }
    }
}
