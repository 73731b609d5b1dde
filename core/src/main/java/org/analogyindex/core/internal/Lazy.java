package org.analogyindex.core.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made when it is first asked for. If making it fails, the next caller tries again. Thread-safe. */
public final class Lazy<T> {
    private Supplier<T> work;
    private volatile @Nullable T value;

    public Lazy(Supplier<T> work) {
        this.work = work;
    }

    public T get() {
        T known = value;
        return known == null ? make() : known;
    }

    public boolean isMade() {
        return value != null;
    }

    private synchronized T make() {
        T result = work.get();
        work = () -> result; // This also frees what the work held.
        value = result;
        return result;
    }
}
