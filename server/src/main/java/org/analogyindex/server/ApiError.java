package org.analogyindex.server;

import java.util.Locale;
import java.util.Objects;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.Hint;
import org.analogyindex.searcher.internal.output.Json;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Why a request gets no answer, and what its sender can do. */
final class ApiError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Every kind of error, with its status. */
    enum Code {
        BAD_REQUEST(400),
        MISSING_PARAMETER(400),
        UNKNOWN_PARAMETER(400),
        BAD_PARAMETER(400),
        BAD_BODY(400),
        FOREIGN_HOST(403),
        NOT_FOUND(404),
        UNKNOWN_INDEX(404),
        METHOD_NOT_ALLOWED(405),
        TOO_LARGE(413),
        CUT_SHORT(422),
        INTERNAL(500),
        DAMAGED_INDEX(500),
        IO_FAILURE(500),
        ENDPOINT_FAILED(502),
        OUT_OF_MEMORY(503),
        OVERLOADED(503),
        OUT_OF_TIME(504);

        final int status;

        Code(int status) {
            this.status = status;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The body of every reply that is no answer. */
    record ErrorReply(Fault error) {}

    /**
     * Why a request gets no answer.
     *
     * @param parameter the parameter at fault, or a place in the body such as {@code [3].a}
     * @param message what is wrong
     * @param cure what to do
     */
    record Fault(Code code, @Nullable String parameter, String message, String cure) {}

    final Code code;
    private final @Nullable String parameter;
    private final String problem;
    private final Hint cure;

    ApiError(Code code, @Nullable String parameter, String problem, String cure) {
        this(code, parameter, problem, Hint.of("%s", cure));
    }

    ApiError(Code code, @Nullable String parameter, String problem, Hint cure) {
        super(problem, null, false, false);
        this.code = code;
        this.parameter = parameter;
        this.problem = problem;
        this.cure = cure;
    }

    /** A refusal of the library. */
    static ApiError of(Code code, AnalogyException refusal) {
        Hint usual = Hint.of(code.status < 500 ? "see /openapi.json" : "check the server's disk, and try again");
        return new ApiError(
                code, refusal.parameter(), refusal.problem(), Objects.requireNonNullElse(refusal.hint(), usual));
    }

    /**
     * The body of the reply, with the cure worded for users of the API.
     *
     * @param indexOption how a command names the index that the request was about, if it got as far as one
     */
    byte[] body(@Nullable String indexOption) {
        String advice = cure.text(name -> switch (name.kind()) {
            // An option that no route has is that of a command.
            case OPTION ->
                Routes.ALL.stream().anyMatch(route -> route.takes(name.name()))
                        ? "the parameter " + name.name()
                        : name.flag();
            case OPERATION ->
                "'analogy " + name.name() + (indexOption == null ? "" : " " + indexOption) + "' on the server";
            case HEAP -> "ANALOGY_JAVA_OPTS=-Xmx" + name.name() + " on the server";
        });
        return Uncheck.apply(
                Json.MAPPER::writeValueAsBytes, new ErrorReply(new Fault(code, parameter, problem, advice)));
    }
}
