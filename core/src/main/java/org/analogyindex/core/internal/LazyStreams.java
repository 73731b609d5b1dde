package org.analogyindex.core.internal;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Makes streams of walks. Unlike those of {@code flatMap}, they stay lazy when read through an iterator. */
public final class LazyStreams {
    private LazyStreams() {}

    /** The values that a source gives, in order, up to its first null. */
    public static <T> Stream<T> until(Supplier<@Nullable T> source) {
        Spliterator<T> values = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super T> action) {
                T value = source.get();
                if (value != null) {
                    action.accept(value);
                }
                return value != null;
            }
        };
        return StreamSupport.stream(values, false);
    }
}
