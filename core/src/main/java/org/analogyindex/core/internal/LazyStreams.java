package org.analogyindex.core.internal;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Makes streams of walks. Unlike those of {@code flatMap}, they stay lazy when read through an iterator. */
public final class LazyStreams {
    private LazyStreams() {}

    /** The values of each item's stream, one stream after another. None of them may be null. */
    public static <S, T> Stream<T> flatMap(List<S> items, Function<S, Stream<T>> streamOf) {
        Iterator<S> each = items.iterator();
        return until(new Supplier<@Nullable T>() {
            private Iterator<T> values = Collections.emptyIterator();

            @Override
            public @Nullable T get() {
                while (!values.hasNext() && each.hasNext()) {
                    values = streamOf.apply(each.next()).iterator();
                }
                return values.hasNext() ? values.next() : null;
            }
        });
    }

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
