package org.analogyindex.searcher.internal.cluster;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.analogyindex.store.internal.sentences.RatioKey;

/** The classes of short sides, as the index stores them. */
final class StoredClasses {
    private static final Comparator<RatioKey> LARGEST_FIRST = Comparator.comparingInt((RatioKey key) -> -key.size())
            .thenComparingInt(RatioKey::distance)
            .thenComparingLong(RatioKey::signature);

    private StoredClasses() {}

    /** Those with at least that many pairs. */
    static RatioClassSource all(QueryContext context, int minSize) {
        return read(
                context,
                Stream.iterate(
                                context.ratios().largest(Integer.MAX_VALUE),
                                key -> key != null && key.size() >= minSize,
                                context.ratios()::after)
                        .iterator());
    }

    /** Those in which a sentence has a pair. */
    static RatioClassSource of(QueryContext context, int sentence) {
        Set<RatioKey> keys = new TreeSet<>(LARGEST_FIRST);
        context.ratios().forEachSide(sentence, side -> {
            keys.add(side.key());
            return true;
        });
        return read(context, keys.iterator());
    }

    static RatioClassSource read(QueryContext context, Iterator<RatioKey> keys) {
        return RatioClassSource.ofBatches(() -> keys.hasNext() ? RatioClass.read(context, keys.next()) : null);
    }
}
