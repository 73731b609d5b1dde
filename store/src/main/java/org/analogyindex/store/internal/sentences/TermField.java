package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Looks up the terms of one indexed field. Not thread-safe. */
final class TermField {
    private static final int[] NONE = {};

    private final LeafReader reader;
    private final String name;
    private @Nullable TermsEnum terms;
    private @Nullable PostingsEnum postings;

    TermField(LeafReader reader, String name) {
        this.reader = reader;
        this.name = name;
    }

    TermsEnum terms() throws IOException {
        if (terms == null) {
            terms = Terms.getTerms(reader, name).iterator();
        }
        return terms;
    }

    /** The number of documents that have a term. */
    int count(BytesRef term) {
        try {
            return terms().seekExact(term) ? terms().docFreq() : 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first documents that have a term, in order. */
    int[] documents(BytesRef term, int limit) {
        return limit == 0 || count(term) == 0 ? NONE : currentDocuments(limit);
    }

    /** The first documents that have the term at which {@link #terms} stands. */
    int[] currentDocuments(int limit) {
        try {
            int count = Math.min(limit, terms().docFreq());
            postings = terms().postings(postings, PostingsEnum.NONE);
            int[] result = new int[count];
            for (int i = 0; i < count; i++) {
                result[i] = postings.nextDoc();
            }
            return result;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
