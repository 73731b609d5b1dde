package org.analogyindex.searcher.cluster;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.analogyindex.core.layout.RatioKey;
import org.analogyindex.searcher.lookup.Lookup;
import org.analogyindex.searcher.lookup.RatioClass;

/** The classes of short sides, as the index stores them. */
final class StoredClasses {
    private static final Comparator<RatioKey> LARGEST_FIRST = Comparator.comparingInt((RatioKey key) -> -key.size())
            .thenComparingInt(RatioKey::distance)
            .thenComparingLong(RatioKey::signature);

    private StoredClasses() {}

    /** Those with at least that many pairs. */
    static Classes all(Lookup lookup, int minSize) {
        return read(
                lookup,
                Stream.iterate(
                                lookup.ratios().largest(Integer.MAX_VALUE),
                                key -> key != null && key.size() >= minSize,
                                lookup.ratios()::after)
                        .iterator());
    }

    /** Those in which a sentence has a pair. */
    static Classes of(Lookup lookup, int sentence) {
        Set<RatioKey> keys = new TreeSet<>(LARGEST_FIRST);
        lookup.ratios().forEachSide(sentence, side -> {
            keys.add(side.key());
            return true;
        });
        return read(lookup, keys.iterator());
    }

    private static Classes read(Lookup lookup, Iterator<RatioKey> keys) {
        return Classes.ofBatches(() -> keys.hasNext() ? RatioClass.read(lookup, keys.next()) : null);
    }
}
