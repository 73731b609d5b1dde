package org.analogyindex.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Heap;

/** Runs each request in a place of its pool, under a watchdog. Only exports have no time limit. Thread-safe. */
final class Dispatcher {
    private final ServedIndexes indexes;
    private final ServerOptions options;
    private final Map<RequestPool, Semaphore> places = new EnumMap<>(RequestPool.class);
    private volatile boolean stopping;

    Dispatcher(ServedIndexes indexes, ServerOptions options) {
        this.indexes = indexes;
        this.options = options;
        for (RequestPool pool : RequestPool.values()) {
            places.put(pool, new Semaphore(pool.places));
        }
    }

    void run(Route route, Context context) throws IOException {
        Parameters parameters = new Parameters(context.queryString(), route);
        RequestWatchdog watchdog =
                new RequestWatchdog(context, route.pool() == RequestPool.EXPORT ? null : options.timeLimit());
        Semaphore pool = places.get(route.poolFor(parameters));
        if (stopping || (pool != null && !pool.tryAcquire())) {
            throw new ApiError(
                    ApiError.Code.OVERLOADED,
                    null,
                    stopping ? "the server is stopping" : "the server is busy with other requests of this kind",
                    "try again in a second");
        }
        Deadline deadline = Deadline.enforcedBy(watchdog::check);
        try (deadline;
                ApiRequest request = new ApiRequest(context, parameters, indexes, options, watchdog)) {
            if (route.body().isEmpty()) { // The time of a batch starts when it has arrived.
                watchdog.start();
            }
            route.action().run(request);
        } catch (IOException | RuntimeException e) {
            if (watchdog.cancelTimer()) {
                throw e;
            }
        } catch (OutOfMemoryError e) {
            if (watchdog.cancelTimer()) {
                throw new OutOfResourcesException(
                        "the server's heap is full",
                        Hint.of("try again, or give Java a larger heap with %s", Heap.twiceAsLarge()));
            }
        } finally {
            watchdog.cancelTimer();
            if (pool != null) {
                pool.release();
            }
        }
    }

    /** Refuses all new requests, and waits at most that long for the running ones. */
    synchronized void drain(Duration patience) {
        if (stopping) {
            return;
        }
        stopping = true;
        long end = System.nanoTime() + patience.toNanos();
        try {
            for (Map.Entry<RequestPool, Semaphore> pool : places.entrySet()) {
                if (!pool.getValue().tryAcquire(pool.getKey().places, end - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
