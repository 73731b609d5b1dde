package org.analogyindex.searcher.internal.ids;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/** Lists what a feature makes of all stored ratio classes, the largest first, as {@link OrderedParts#stream} does. */
public final class RatioListing {
    private final IdIndex index;
    private final RatioCursor cursor;
    private final SentenceCache cache;
    private volatile long pairsDealt;

    /** Lists some ratio classes through one thread's reader. */
    public interface Lister<T> extends Function<List<RatioKey>, Stream<T>> {}

    private RatioListing(IdIndex index, int minSize) {
        this.index = index;
        cursor = RatioCursor.all(index.newReader(), minSize);
        cache = new SentenceCache(index);
    }

    /**
     * Starts a listing of the ratio classes of at least {@code minSize} pairs.
     *
     * @param largestShared one of more pairs needs so much memory that no other is listed beside it
     * @param bytesOf about how much memory an item takes
     */
    public static <T> Stream<T> of(
            IdIndex index,
            int minSize,
            int largestShared,
            ToIntFunction<T> bytesOf,
            Function<IdReader, Lister<T>> listers) {
        RatioListing listing = new RatioListing(index, minSize);
        return new OrderedParts<List<RatioKey>, T>(listing::nextPart, () -> listing.lister(listers), bytesOf)
                .stream(keys -> keys.get(0).size() > largestShared).onClose(listing.cache::close);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread at a time takes a part.
    private @Nullable List<RatioKey> nextPart() {
        List<RatioKey> keys = cursor.nextPart();
        if (keys == null) {
            cache.close();
        } else {
            pairsDealt += keys.stream().mapToLong(RatioKey::size).sum();
        }
        return keys;
    }

    /** The sentences are loaded once the large ratio classes are done, and as much has been read as loading reads. */
    private <T> Lister<T> lister(Function<IdReader, Lister<T>> listers) {
        IdReader context = index.newReader();
        Lister<T> lister = listers.apply(context);
        return keys -> {
            if (keys.size() > 1 && pairsDealt > index.size() && cache.load()) {
                context.readFrom(cache);
            }
            return lister.apply(keys);
        };
    }
}
