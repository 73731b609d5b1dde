package org.analogyindex.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.jspecify.annotations.Nullable;

/** Stops a request's query when its time is up, or when its client has gone. The query's own thread calls it. */
final class RequestWatchdog {
    private static final long POLL_NANOS = Duration.ofMillis(100).toNanos();

    private final EndPoint connection;
    private final @Nullable Duration timeLimit;
    private volatile long start = System.nanoTime();
    private volatile long lastPoll = start;

    /** With no time limit, the query runs for as long as its client waits. */
    RequestWatchdog(Context context, @Nullable Duration timeLimit) {
        connection = connectionOf(context);
        this.timeLimit = timeLimit;
    }

    static EndPoint connectionOf(Context context) {
        return ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }

    /** Grants the whole time again, from now. */
    void restart() {
        start = System.nanoTime();
    }

    /** Throws if the query must stop. Any thread that works on it may call this. */
    void check() {
        long now = System.nanoTime();
        if (timeLimit != null && now - start > timeLimit.toNanos()) {
            throw new ApiError(
                    ApiError.Code.OUT_OF_TIME,
                    null,
                    "the query took more than " + timeLimit.toMillis() / 1000.0 + " s, and was stopped",
                    "ask for less, use an export, or start the server with a larger time limit");
        }
        if (now - lastPoll > POLL_NANOS) {
            lastPoll = now;
            if (clientHasGone()) {
                throw new ApiError(
                        ApiError.Code.BAD_REQUEST,
                        null,
                        "the client closed its side of the connection, so the query was stopped",
                        "keep the connection open until the reply has come");
            }
        }
    }

    // Jetty does not read a connection while it handles a request, and a read here could take bytes of the next one.
    // A socket that is ready for reading and has no bytes is at its end.
    private boolean clientHasGone() {
        SocketChannel channel = (SocketChannel) connection.getTransport();
        try (Selector selector = Selector.open()) {
            channel.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && channel.socket().getInputStream().available() == 0;
        } catch (IOException e) {
            return !connection.isOpen() || connection.isInputShutdown();
        }
    }
}
