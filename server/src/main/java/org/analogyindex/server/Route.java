package org.analogyindex.server;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.parameter.QueryParameters;
import org.jspecify.annotations.Nullable;

/**
 * One operation of the API. Its routing, the parsing of its query and its part of the OpenAPI document all follow from
 * this. Start from {@link #get} or {@link #post}.
 *
 * @param name its path after {@code /api/}
 * @param pool null for a route that must answer even under overload
 * @param description one line that sums it up, and perhaps further lines
 * @param parameters all that its query may have
 * @param body the keys of each object in its body, which is an array; empty if it has no body
 */
record Route(
        String name,
        @Nullable RequestPool pool,
        String description,
        List<Parameter<?>> parameters,
        List<Parameter<?>> body,
        Reply reply,
        Action action) {

    /** Reads the question, asks the searcher and replies. */
    interface Action {
        void run(ApiRequest request) throws IOException;
    }

    /**
     * What a route replies with.
     *
     * @param result the record of one result
     * @param further for a page, a record whose keys it has too
     */
    record Reply(Shape shape, Class<?> result, @Nullable Class<?> further) {}

    /** How results are sent. Each has its method in {@link ApiRequest}. */
    enum Shape {
        /** One result, only ever as JSON. */
        JSON,
        /** An array of results, only ever as JSON. */
        JSON_ARRAY,
        /** One result. */
        ONE,
        /** One result for each item of the body. */
        EACH,
        /** A page of a listing. */
        PAGE,
        /** A stream of a whole listing. */
        EXPORT;

        boolean hasFormats() {
            return this != JSON && this != JSON_ARRAY;
        }

        boolean canBeTruncated() {
            return hasFormats() && this != EXPORT;
        }
    }

    static Builder get(String name, @Nullable RequestPool pool, String description) {
        return new Builder(name, pool, description, List.of());
    }

    static Builder post(String name, RequestPool pool, String description, Parameter<?>... body) {
        return new Builder(name, pool, description, List.of(body));
    }

    HandlerType method() {
        return body.isEmpty() ? HandlerType.GET : HandlerType.POST;
    }

    String path() {
        return "/api/" + name;
    }

    boolean takes(String parameter) {
        return parameters.stream().anyMatch(known -> known.name().equals(parameter));
    }

    /** A lookup with vectors reads all of them, so it counts as a listing. */
    @Nullable
    RequestPool poolFor(Parameters given) {
        return given.has("vectors") ? RequestPool.LISTING : pool;
    }

    /** A route whose reply is not yet declared. It gets {@code index}, {@code format} and {@code bom} unasked. */
    static final class Builder {
        private final String name;
        private final @Nullable RequestPool pool;
        private final String description;
        private final List<Parameter<?>> body;
        private final List<Parameter<?>> parameters = new ArrayList<>();
        private boolean readsAnIndex = true;

        private Builder(String name, @Nullable RequestPool pool, String description, List<Parameter<?>> body) {
            this.name = name;
            this.pool = pool;
            this.description = description;
            this.body = body;
        }

        Builder takes(Parameter<?>... more) {
            parameters.addAll(List.of(more));
            return this;
        }

        Builder takes(QueryParameters<?> query) {
            parameters.addAll(query.all());
            return this;
        }

        /** Says that the route is about the server, and not about one index. */
        Builder withoutIndex() {
            readsAnIndex = false;
            return this;
        }

        Route gives(Shape shape, Class<?> result, Action action) {
            return gives(new Reply(shape, result, null), action);
        }

        Route gives(Reply reply, Action action) {
            if (reply.shape().hasFormats()) {
                takes(CommonParameters.FORMAT, CommonParameters.BOM);
            }
            if (readsAnIndex) {
                takes(CommonParameters.INDEX);
            }
            return new Route(name, pool, description, List.copyOf(parameters), body, reply, action);
        }
    }
}
