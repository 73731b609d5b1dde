package org.analogyindex.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Deadline;

/** Runs routes within their lanes and the time limit. Thread-safe. */
final class Dispatcher {
    private final ServedIndexes indexes;
    private final Duration timeLimit;
    private final Map<RequestPool, Semaphore> places = new EnumMap<>(RequestPool.class);
    private volatile boolean stopping;

    Dispatcher(ServedIndexes indexes, Duration timeLimit) {
        this.indexes = indexes;
        this.timeLimit = timeLimit;
        for (RequestPool lane : RequestPool.values()) {
            places.put(lane, new Semaphore(lane.places));
        }
    }

    void run(Route route, Context context) throws IOException {
        Parameters parameters = Parameters.parse(context.queryString(), route.parameters());
        Semaphore lane = places.get(route.laneFor(parameters));
        if (stopping || (lane != null && !lane.tryAcquire())) {
            throw new ApiError(
                    ApiError.Code.OVERLOADED,
                    null,
                    stopping ? "the server is stopping" : "the server is busy with other requests of this kind",
                    "try again in a second");
        }
        try (Deadline deadline = Deadline.after(timeLimit);
                ApiRequest call = new ApiRequest(context, parameters, indexes, deadline)) {
            try {
                route.action().run(call);
            } catch (BadInputException refusal) {
                throw call.blame(refusal);
            }
        } catch (Deadline.Passed e) {
            throw new ApiError(
                    ApiError.Code.OUT_OF_TIME,
                    null,
                    "the query took more than " + timeLimit.toMillis() / 1000.0 + " s, and was stopped",
                    "ask for less, use the command line, or start the server with a larger --time-limit");
        } finally {
            if (lane != null) {
                lane.release();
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
            for (Map.Entry<RequestPool, Semaphore> lane : places.entrySet()) {
                if (!lane.getValue().tryAcquire(lane.getKey().places, end - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
