package org.analogyindex.server;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Why a request gets no answer, and what its sender can do. */
final class ApiError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Every kind of fault, with its status. */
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

    /** Parts a line of the form "cause: cure", as the searcher words its refusals. */
    static ApiError ofLine(Code code, @Nullable String parameter, @Nullable String line) {
        String text = String.valueOf(line);
        int colon = text.lastIndexOf(": ");
        return colon < 0
                ? new ApiError(code, parameter, text, "see /openapi.json")
                : new ApiError(code, parameter, text.substring(0, colon), text.substring(colon + 2));
    }

    /** The body of the reply. */
    Map<String, Object> body() {
        Map<String, @Nullable Object> error = new LinkedHashMap<>();
        error.put("code", code);
        error.put("parameter", parameter);
        error.put("message", getMessage());
        error.put("cure", cure);
        return Map.of("error", error);
    }
}
