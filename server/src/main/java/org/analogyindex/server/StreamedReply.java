package org.analogyindex.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import org.analogyindex.core.internal.Deadline;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.lucene.util.IOConsumer;
import org.eclipse.jetty.io.EndPoint;

/**
 * Sends a body of unknown length so that every client can tell when it breaks off. HTTP/1.1 gets chunks, which Jetty
 * would leave out after {@code Connection: close}. HTTP/1.0 has no chunks, so there a first pass measures the length.
 */
final class StreamedReply {
    /** How long the reader may take nothing. A slow one frees the socket's buffers only now and then. */
    private static final long IDLE_MILLIS = 300_000;

    private StreamedReply() {}

    /** The body must write the same bytes each time that it runs. */
    static void send(Context context, IOConsumer<OutputStream> body) throws IOException {
        EndPoint connection = RequestWatchdog.connectionOf(context);
        long usualIdleMillis = connection.getIdleTimeout();
        connection.setIdleTimeout(IDLE_MILLIS);
        try {
            if (context.protocol().equals("HTTP/1.0")) {
                ByteCounter counter = new ByteCounter();
                body.accept(counter);
                context.res().setContentLengthLong(counter.getByteCount());
            } else {
                context.header("Transfer-Encoding", "chunked");
            }
            OutputStream out = context.res().getOutputStream();
            body.accept(out);
            out.close(); // This tells the client that the body is whole, so a failure must skip it.
        } finally {
            connection.setIdleTimeout(usualIdleMillis);
        }
    }

    private static final class ByteCounter extends CountingOutputStream {
        ByteCounter() {
            super(OutputStream.nullOutputStream());
        }

        @Override
        protected synchronized void beforeWrite(int length) {
            Deadline.check();
            super.beforeWrite(length);
        }
    }
}
