package org.analogyindex.searcher.internal.pairs;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.jspecify.annotations.Nullable;

/**
 * Walks the short sides that an index may not store. If both ratios of an analogy have one distance, both are short
 * sides, but only A:B need be stored. A:C is then found between two pairs of the stored class. The work grows with the
 * square of each class. Not thread-safe.
 */
final class TiedSides {
    private final QueryContext context;
    private final Supplier<@Nullable RatioClass> classes;
    private RatioClass stored = new RatioClass(0, false);
    private List<List<String>> firsts = List.of();
    private int pair;
    private int other;

    TiedSides(QueryContext context, Supplier<@Nullable RatioClass> classes) {
        this.context = context;
        this.classes = classes;
    }

    /** The edit of the next side, or null after the last. An edit may come many times. */
    @Nullable
    CountDifference next() {
        while (pair < stored.size() || nextClass()) {
            Deadline.check();
            Distance fromA = context.scratch().fromA().from(stored.firstTokens(pair));
            Distance fromB = context.scratch().fromB().from(stored.secondTokens(pair));
            while (++other < stored.size()) {
                boolean isMirror =
                        stored.first(pair) == stored.second(other) && stored.second(pair) == stored.first(other);
                if (fromA.to(stored.firstTokens(other)) == stored.distance()
                        && fromB.to(stored.secondTokens(other)) == stored.distance()
                        && !isMirror) {
                    CountDifference edit = CountDifference.of(firsts.get(pair), firsts.get(other));
                    return edit.removed().size() > edit.added().size() ? edit.mirrored() : edit;
                }
            }
            other = ++pair;
        }
        return null;
    }

    private boolean nextClass() {
        RatioClass next = classes.get();
        if (next == null) {
            return false;
        }
        stored = next;
        firsts = IntStream.range(0, next.size())
                .mapToObj(i -> context.tokenTexts(next.first(i)))
                .toList();
        pair = 0;
        other = 0;
        return true;
    }
}
