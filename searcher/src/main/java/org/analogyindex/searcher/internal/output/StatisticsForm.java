package org.analogyindex.searcher.internal.output;

import java.util.Map;
import org.analogyindex.core.Statistics;
import org.jspecify.annotations.Nullable;

/** An index's statistics as one flat list of named values. */
public final class StatisticsForm {

    private StatisticsForm() {}

    /** The values by their JSON keys, in order. */
    public static Map<String, @Nullable Object> fields(Statistics statistics) {
        return statistics.byName();
    }
}
