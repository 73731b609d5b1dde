package org.analogyindex.searcher.cluster;

import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.searcher.lookup.RatioClass;
import org.jspecify.annotations.Nullable;

/** Ratio classes, one at a time, the largest first. */
interface Classes extends AutoCloseable {
    /** The next class, or null after the last. */
    @Nullable
    RatioClass next();

    @Override
    default void close() {}

    /** The classes of each batch in turn, up to the first null. */
    static Classes ofBatches(Supplier<@Nullable List<RatioClass>> batches) {
        return new Classes() {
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

    static Classes of(List<RatioClass> classes) {
        Iterator<RatioClass> each = classes.iterator();
        return () -> each.hasNext() ? each.next() : null;
    }
}
