package org.analogyindex.server;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.analogyindex.searcher.internal.output.Json;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Gives every failure the shape of a {@link ApiError}, whether it is ours, Javalin's or Jetty's. */
final class ErrorReplies {
    private ErrorReplies() {}

    static void install(JavalinConfig config, Consumer<String> log) {
        config.routes.exception(ApiError.class, (fault, context) -> send(context, fault));
        config.routes.exception(HttpResponseException.class, (unrouted, context) -> send(context, noRoute(context)));
        config.routes.exception(Exception.class, (failure, context) -> {
            // A client that has hung up is no news.
            if (!(failure instanceof EofException)) {
                report(failure, log);
            }
            send(context, internal());
        });
        config.router.javaLangErrorHandler((response, error) -> {
            report(error, log);
            try {
                response.sendError(ApiError.Code.INTERNAL.status);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        config.jetty.modifyServer(server -> server.setErrorHandler(ErrorReplies::sendJettys));
    }

    private static void send(Context context, ApiError fault) {
        try {
            if (context.res().isCommitted()) {
                // Too late for a status. This has Jetty drop the connection, so that half an export never looks whole.
                context.res().sendError(-1);
                return;
            }
            context.res().resetBuffer();
            context.removeHeader("Content-Disposition");
            if (fault.code == ApiError.Code.OVERLOADED) {
                context.header("Retry-After", "1");
            }
            context.status(fault.code.status)
                    .contentType(ApiRequest.JSON)
                    .result(Json.MAPPER.writeValueAsBytes(fault.body()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ApiError noRoute(Context context) {
        String methods = Routes.ALL.stream()
                .filter(route -> route.path().equals(context.path()))
                .map(route -> route.method().name())
                .collect(Collectors.joining(", "));
        if (methods.isEmpty()) {
            return new ApiError(
                    ApiError.Code.NOT_FOUND,
                    null,
                    "there is nothing at " + context.path(),
                    "see /openapi.json for the routes");
        }
        context.header("Allow", methods);
        return new ApiError(
                ApiError.Code.METHOD_NOT_ALLOWED,
                null,
                context.path() + " takes no " + context.method(),
                "use " + methods);
    }

    /** Answers a request that Jetty refused before any route saw it. */
    private static boolean sendJettys(Request request, Response response, Callback done) throws IOException {
        ApiError fault = switch (response.getStatus()) {
            case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
                new ApiError(
                        ApiError.Code.TOO_LARGE,
                        null,
                        "the URL and headers are over " + RequestLimits.HEAD_BYTES + " bytes",
                        "send shorter sentences");
            case HttpStatus.INTERNAL_SERVER_ERROR_500 -> internal();
            default ->
                new ApiError(
                        ApiError.Code.BAD_REQUEST,
                        null,
                        "the request is not valid HTTP (" + request.getAttribute(ErrorHandler.ERROR_MESSAGE) + ")",
                        "percent-encode the URL, as curl's --data-urlencode does");
        };
        response.setStatus(fault.code.status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, ApiRequest.JSON);
        response.write(true, ByteBuffer.wrap(Json.MAPPER.writeValueAsBytes(fault.body())), done);
        return true;
    }

    private static ApiError internal() {
        return new ApiError(
                ApiError.Code.INTERNAL, null, "the server failed", "see what it printed, and run 'analogy verify'");
    }

    private static void report(Throwable failure, Consumer<String> log) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        trace.toString().lines().forEach(log);
    }
}
