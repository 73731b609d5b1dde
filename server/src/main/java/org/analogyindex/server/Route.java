package org.analogyindex.server;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One operation of the API.
 *
 * @param pool null for a route that must answer even under overload
 * @param parameters all that its query may have
 */
record Route(HandlerType method, String path, @Nullable RequestPool pool, List<String> parameters, Action action) {

    /** A lookup with vectors reads all of them, so it counts as a listing. */
    @Nullable
    RequestPool poolFor(Parameters given) {
        return given.optional("vectors") == null ? pool : RequestPool.LISTING;
    }

    /** Reads the question, asks the searcher and replies. */
    interface Action {
        void run(ApiRequest request) throws IOException;
    }
}
