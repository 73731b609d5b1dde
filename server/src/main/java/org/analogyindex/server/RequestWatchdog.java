package org.analogyindex.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Stops a request's query when its time is up, or when its client has gone. The query's own thread calls {@link #check}.
 * On a busy machine it may be slow to do so, and then a timer tells the client, while the query runs on to its next check.
 */
final class RequestWatchdog {
    /** How long after the limit the timer replies. The query's own reply is better, since it can name a cause. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private static final long POLL_NANOS = Duration.ofMillis(100).toNanos();

    private final Context context;
    private final EndPoint connection;
    private final @Nullable Duration timeLimit;
    private volatile long start = System.nanoTime();
    private volatile long lastPoll = start;
    private Scheduler.@Nullable Task timer;
    private boolean hasReplied;

    /** With no time limit, the query runs for as long as its client waits. */
    RequestWatchdog(Context context, @Nullable Duration timeLimit) {
        this.context = context;
        connection = connectionOf(context);
        this.timeLimit = timeLimit;
    }

    static EndPoint connectionOf(Context context) {
        return ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }

    /** Grants the whole time from now, and sets the timer. It must be followed by {@link #cancelTimer}. */
    synchronized void start() {
        cancelTimer();
        start = System.nanoTime();
        if (timeLimit != null) {
            Duration limit = timeLimit;
            timer = ServletContextRequest.getServletContextRequest(context.req())
                    .getComponents()
                    .getScheduler()
                    .schedule(() -> replyLate(limit), limit.plus(GRACE));
        }
    }

    /** Returns whether this was in time, so that the reply is still the calling thread's to give. */
    synchronized boolean cancelTimer() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
        return !hasReplied;
    }

    /** Sets a header of the reply, unless the timer has sent that. */
    synchronized void header(String name, String value) {
        if (!hasReplied) {
            context.header(name, value);
        }
    }

    private synchronized void replyLate(Duration limit) {
        if (timer != null) {
            hasReplied = true;
            ErrorReplies.sendAtOnce(context, outOfTime(limit));
        }
    }

    private static ApiError outOfTime(Duration limit) {
        return new ApiError(
                ApiError.Code.OUT_OF_TIME,
                null,
                "the query took more than " + limit.toMillis() / 1000.0 + " s, and was stopped",
                "ask for less, use an export, or start the server with a larger time limit");
    }

    /** Throws if the query must stop. Any thread that works on it may call this. */
    void check() {
        long now = System.nanoTime();
        if (timeLimit != null && now - start > timeLimit.toNanos()) {
            throw outOfTime(timeLimit);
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
