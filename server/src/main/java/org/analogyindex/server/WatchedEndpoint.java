package org.analogyindex.server;

import java.util.List;
import org.analogyindex.core.IoFailureException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Deadline;

/**
 * An endpoint as one request uses it. The endpoint's failure, or its taking all of the request's time, is reported as its
 * own: asking for less would be no cure.
 */
final class WatchedEndpoint implements TextEncoder, Progress {
    private final TextEncoder endpoint;

    /** What the endpoint last said about a failed attempt, if anything. */
    private volatile String lastNote = "";

    WatchedEndpoint(TextEncoder endpoint) {
        this.endpoint = endpoint;
    }

    @Override
    public float[][] encode(List<String> texts) {
        Deadline.check(); // Time that has run out already is not the endpoint's fault.
        try {
            return endpoint.encode(texts, this);
        } catch (IoFailureException e) {
            throw failure(e.problem());
        } catch (ApiError e) {
            throw e.code == ApiError.Code.OUT_OF_TIME
                    ? failure(
                            lastNote.isEmpty()
                                    ? identity().endpoint() + " gave no reply within the time limit"
                                    : lastNote)
                    : e;
        }
    }

    private static ApiError failure(String cause) {
        return new ApiError(
                ApiError.Code.ENDPOINT_FAILED,
                null,
                "the encoder's endpoint failed: " + cause,
                "check the endpoint, and try again");
    }

    @Override
    public void note(String message) {
        lastNote = message.replaceFirst("\\. Trying again.*", "");
    }

    @Override
    public int batchSize() {
        return endpoint.batchSize();
    }

    @Override
    public Identity identity() {
        return endpoint.identity();
    }
}
