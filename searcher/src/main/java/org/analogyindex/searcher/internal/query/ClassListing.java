package org.analogyindex.searcher.internal.query;

import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/**
 * A listing of all stored classes, the largest first. Read item by item, it runs on the caller's thread and does no more
 * than it must, so that a first page is quick. Asked for all that is left, it lists the classes on several cores. No
 * thread outlives a call, so the index can be closed at any time between two. Not thread-safe.
 */
public final class ClassListing<T> extends Spliterators.AbstractSpliterator<T> {
    /** One thread takes all items, and cannot keep up with more than these. */
    private static final int MOST_THREADS = 6;

    private final IndexStore store;
    private final ClassParts classes;
    private final int largestShared;
    private final ToIntFunction<T> bytesOf;
    private final Function<QueryContext, Lister<T>> listers;
    private final Lister<T> ownLister;
    private Stream<T> part = Stream.empty();
    private Spliterator<T> partItems = Spliterators.emptySpliterator();

    /** Lists some classes through one context. */
    public interface Lister<T> extends Function<List<RatioKey>, Stream<T>> {}

    /**
     * Prepares a listing of the classes of at least {@code minSize} pairs.
     *
     * @param largestShared a class of more pairs needs so much memory that no other is listed beside it
     * @param bytesOf about how much memory an item takes
     */
    public ClassListing(
            IndexStore store,
            int minSize,
            int largestShared,
            ToIntFunction<T> bytesOf,
            Function<QueryContext, Lister<T>> listers) {
        super(Long.MAX_VALUE, ORDERED);
        store.verifyChecksums();
        this.store = store;
        this.largestShared = largestShared;
        this.bytesOf = bytesOf;
        this.listers = listers;
        classes = new ClassParts(store, minSize);
        ownLister = listers.apply(new QueryContext(store));
    }

    /** The items as a stream, which the caller closes. */
    public Stream<T> stream() {
        return StreamSupport.stream(this, false).onClose(() -> part.close());
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        while (!partItems.tryAdvance(action)) {
            if (!startPartAbove(0)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void forEachRemaining(Consumer<? super T> action) {
        do {
            partItems.forEachRemaining(action);
        } while (startPartAbove(largestShared));
        new OrderedParts<>(this::nextPart, bytesOf)
                .forEach(Math.min(MOST_THREADS, Parallel.allCores()), this::bulkLister, action);
    }

    /** It is never split, so a later stage of the stream can number the items. */
    @Override
    public @Nullable Spliterator<T> trySplit() {
        return null;
    }

    private boolean startPartAbove(int size) {
        part.close();
        if (classes.nextSize() <= size) {
            return false;
        }
        part = ownLister.apply(classes.nextPart());
        partItems = part.spliterator();
        return true;
    }

    private @Nullable List<RatioKey> nextPart() {
        return classes.nextSize() == 0 ? null : classes.nextPart();
    }

    /** Only parts of several classes load the sentences, so the first items of a large index need not wait for that. */
    private Lister<T> bulkLister() {
        QueryContext context = new QueryContext(store);
        Lister<T> lister = listers.apply(context);
        return keys -> {
            if (keys.size() > 1) {
                context.prefetch(keys);
            }
            return lister.apply(keys);
        };
    }
}
