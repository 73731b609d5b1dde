package org.analogyindex.server;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.index.CorruptIndexException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Gives every failure the shape of an {@link ApiError}, whether it is ours, Javalin's or Jetty's. */
final class ErrorReplies {
    /** The status that has Jetty drop the connection, so that half an export never looks whole. */
    private static final int DROP_CONNECTION = -1;

    /** The attribute of a request that says how a command names its index. */
    static final String INDEX_OPTION = "index option";

    private ErrorReplies() {}

    static void install(JavalinConfig config, Consumer<String> log) {
        config.routes.exception(ApiError.class, (error, context) -> send(context, error));
        config.routes.exception(
                BadInputException.class,
                (refusal, context) -> send(
                        context,
                        ApiError.of(
                                refusal.parameter() == null ? ApiError.Code.BAD_REQUEST : ApiError.Code.BAD_PARAMETER,
                                refusal)));
        config.routes.exception(HttpResponseException.class, (unrouted, context) -> send(context, noRoute(context)));
        config.routes.exception(Exception.class, (failure, context) -> send(context, serverFailure(failure, log)));
        config.router.javaLangErrorHandler((response, error) -> {
            report(error, log);
            Uncheck.run(
                    () -> response.sendError(response.isCommitted() ? DROP_CONNECTION : ApiError.Code.INTERNAL.status));
        });
        config.jetty.modifyServer(server -> server.setErrorHandler(ErrorReplies::sendJettyRefusal));
    }

    /** Replies while the route is still running on another thread, which keeps the connection busy. */
    static void sendAtOnce(Context context, ApiError error) {
        byte[] body = error.body(null);
        context.status(error.code.status).contentType(ApiRequest.JSON).header("Connection", "close");
        context.res().setContentLength(body.length);
        try (OutputStream out = context.res().getOutputStream()) {
            out.write(body);
        } catch (IOException expected) {
            // The client has hung up.
        }
    }

    private static void send(Context context, ApiError error) {
        if (context.res().isCommitted()) {
            Uncheck.run(() -> context.res().sendError(DROP_CONNECTION));
            return;
        }
        context.res().resetBuffer();
        List.of("Content-Disposition", "Content-Length", "Transfer-Encoding").forEach(context::removeHeader);
        if (error.code.status == HttpStatus.SERVICE_UNAVAILABLE_503) {
            context.header("Retry-After", "1");
        }
        context.status(error.code.status)
                .contentType(ApiRequest.JSON)
                .result(error.body(context.attribute(INDEX_OPTION)));
    }

    /** Names and logs a failure that is not the client's doing. */
    private static ApiError serverFailure(Exception failure, Consumer<String> log) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof EofException || cause instanceof TimeoutException) {
                return internal(); // The client has hung up or stopped reading, which is no news.
            }
            if (cause instanceof CorruptIndexException) {
                cause = new DamagedIndexException(
                        "the index is damaged (" + cause.getMessage() + ")", Hint.of("build it again"), cause);
            }
            if (cause instanceof AnalogyException known) {
                log.accept("A request failed: " + known.getMessage());
                return ApiError.of(
                        known instanceof DamagedIndexException
                                ? ApiError.Code.DAMAGED_INDEX
                                : known instanceof OutOfResourcesException
                                        ? ApiError.Code.OUT_OF_MEMORY
                                        : ApiError.Code.IO_FAILURE,
                        known);
            }
        }
        report(failure, log);
        return internal();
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
    private static boolean sendJettyRefusal(Request request, Response response, Callback done) {
        ApiError error = switch (response.getStatus()) {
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
        response.setStatus(error.code.status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, ApiRequest.JSON);
        response.write(true, ByteBuffer.wrap(error.body(null)), done);
        return true;
    }

    private static ApiError internal() {
        return new ApiError(
                ApiError.Code.INTERNAL,
                null,
                "the server failed",
                Hint.of("see what it printed, and run %s", Hint.operation("verify")));
    }

    private static void report(Throwable failure, Consumer<String> log) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        trace.toString().lines().forEach(log);
    }
}
