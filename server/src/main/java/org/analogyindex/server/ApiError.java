package org.analogyindex.server;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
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

    final Code code;
    private final @Nullable String parameter;
    private final String cure;

    ApiError(Code code, @Nullable String parameter, String message, String cure) {
        super(message, null, false, false);
        this.code = code;
        this.parameter = parameter;
        this.cure = cure;
    }

    /** A refusal of the library, with its hint worded for users of the API. */
    static ApiError of(Code code, AnalogyException refusal) {
        Hint hint = refusal.hint();
        String cure = hint != null
                ? hint.text(ApiError::word)
                : code.status < 500 ? "see /openapi.json" : "check the server's disk, and try again";
        return new ApiError(code, refusal.parameter(), refusal.problem(), cure);
    }

    private static String word(Hint.Name name) {
        return switch (name.kind()) {
            case OPTION ->
                Routes.anyTakes(name.name())
                        ? "the parameter " + name.name()
                        : "--" + name.name().replace('_', '-');
            case OPERATION -> "'analogy " + name.name() + "' on the server";
            case HEAP -> "ANALOGY_JAVA_OPTS=-Xmx" + name.name() + " on the server";
        };
    }

    /** The body of the reply. */
    byte[] body() {
        Map<String, @Nullable Object> error = new LinkedHashMap<>();
        error.put("code", code);
        error.put("parameter", parameter);
        error.put("message", getMessage());
        error.put("cure", cure);
        return Uncheck.apply(Json.MAPPER::writeValueAsBytes, Map.of("error", error));
    }
}
