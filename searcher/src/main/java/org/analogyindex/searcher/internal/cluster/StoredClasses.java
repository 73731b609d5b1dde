package org.analogyindex.searcher.internal.cluster;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Set;
import java.util.TreeSet;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.analogyindex.store.internal.sentences.RatioKey;

/** The classes of short sides, as the index stores them. */
final class StoredClasses {
    private static final Comparator<RatioKey> LARGEST_FIRST = Comparator.comparingInt((RatioKey key) -> -key.size())
            .thenComparingInt(RatioKey::distance)
            .thenComparingLong(RatioKey::signature);

    private StoredClasses() {}

    /** Those in which a sentence has a pair. */
    static RatioClassSource of(QueryContext context, int sentence) {
        Set<RatioKey> keys = new TreeSet<>(LARGEST_FIRST);
        context.ratios().forEachSide(sentence, side -> {
            keys.add(side.key());
            return true;
        });
        return read(context, keys);
    }

    static RatioClassSource read(QueryContext context, Iterable<RatioKey> classes) {
        Iterator<RatioKey> keys = classes.iterator();
        return RatioClassSource.ofBatches(() -> keys.hasNext() ? RatioClass.read(context, keys.next()) : null);
    }
}
