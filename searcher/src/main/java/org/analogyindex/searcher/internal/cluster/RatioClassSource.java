package org.analogyindex.searcher.internal.cluster;

import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.jspecify.annotations.Nullable;

/** Ratio classes, one at a time, the largest first. */
interface RatioClassSource extends AutoCloseable {
    /** The next class, or null after the last. */
    @Nullable
    RatioClass next();

    @Override
    default void close() {}

    /** The classes of each batch in turn, up to the first null. */
    static RatioClassSource ofBatches(Supplier<@Nullable List<RatioClass>> batches) {
        return new RatioClassSource() {
            private Iterator<RatioClass> batch = List.<RatioClass>of().iterator();

            @Override
            public @Nullable RatioClass next() {
                while (!batch.hasNext()) {
                    List<RatioClass> more = batches.get();
                    if (more == null) {
                        return null;
                    }
                    batch = more.iterator();
                }
                return batch.next();
            }
        };
    }

    static RatioClassSource of(List<RatioClass> classes) {
        Iterator<RatioClass> each = classes.iterator();
        return () -> each.hasNext() ? each.next() : null;
    }
}
