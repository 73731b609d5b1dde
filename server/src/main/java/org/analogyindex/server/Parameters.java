package org.analogyindex.server;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.analogyindex.searcher.result.Translations;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** The parameters of a query, read strictly: a misspelt or mangled one is refused, since ignoring it would mislead. */
final class Parameters {
    private final Map<String, List<String>> values = new LinkedHashMap<>();

    private Parameters() {}

    static Parameters parse(@Nullable String query, List<String> known) {
        Parameters parameters = new Parameters();
        if (query != null) {
            try {
                UrlEncoded.decodeUtf8To(
                        query,
                        0,
                        query.length(),
                        (name, value) -> parameters.add(name, value, known),
                        false,
                        false,
                        false);
            } catch (IllegalArgumentException e) {
                throw new ApiError(
                        ApiError.Code.BAD_REQUEST,
                        null,
                        "the query is not percent-encoded UTF-8",
                        "encode each value, as curl's --data-urlencode does");
            }
        }
        return parameters;
    }

    private void add(String name, String value, List<String> known) {
        if (!known.contains(name)) {
            throw new ApiError(
                    ApiError.Code.UNKNOWN_PARAMETER,
                    name,
                    "this route has no parameter '" + name + "'",
                    known.isEmpty()
                            ? "leave it out"
                            : "use " + String.join(", ", known) + "; write & in a value as %26");
        }
        values.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }

    /** The values of a parameter that may be repeated. */
    List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    @Nullable
    String optional(String name) {
        List<String> given = all(name);
        if (given.size() > 1) {
            throw new ApiError(ApiError.Code.BAD_PARAMETER, name, name + " is given twice", "give it once");
        }
        return given.isEmpty() ? null : given.get(0);
    }

    String required(String name) {
        String value = optional(name);
        if (value == null) {
            throw new ApiError(
                    ApiError.Code.MISSING_PARAMETER, name, name + " is missing", "add " + name + "=… to the query");
        }
        return value;
    }

    int integer(String name, int absent, int least, int most) {
        return number(name, Integer::valueOf, absent, least, most, "a whole number");
    }

    int offset() {
        return integer("offset", 0, 0, Integer.MAX_VALUE);
    }

    /** A limit on items that are small, such as pairs. */
    int limit(String name) {
        return integer(name, RequestLimits.USUAL_PAGE, 1, RequestLimits.PAGE);
    }

    /** A limit on items that are large, such as grids, and so have short pages. */
    int shortLimit(String name) {
        return integer(name, RequestLimits.USUAL_PAGE, 1, RequestLimits.SHORT_PAGE);
    }

    double fraction(String name, double absent) {
        return number(name, Double::valueOf, absent, 0.0, 1.0, "a number");
    }

    /** False unless it is given as {@code true}. */
    boolean flag(String name) {
        return choice(name, List.of(false, true));
    }

    /** What the flags {@code translations} and {@code translated} ask for. */
    Translations translations() {
        Translations otherwise = flag("translations") ? Translations.SHOWN : Translations.NONE;
        return flag("translated") ? Translations.ANALOGOUS : otherwise;
    }

    /** One of these values, each known by its string. The first stands in where none is given. */
    <T> T choice(String name, List<T> choices) {
        String value = optional(name);
        for (T choice : choices) {
            if (value == null || value.equals(choice.toString())) {
                return choice;
            }
        }
        throw bad(
                name,
                "one of "
                        + String.join(
                                ", ", choices.stream().map(Object::toString).toList()));
    }

    private <T extends Comparable<T>> T number(
            String name, Function<String, T> parser, T absent, T least, T most, String kind) {
        String value = optional(name);
        if (value == null) {
            return absent;
        }
        T number;
        try {
            number = parser.apply(value);
        } catch (NumberFormatException e) {
            number = null;
        }
        if (number == null || number.compareTo(least) < 0 || number.compareTo(most) > 0) {
            throw bad(name, kind + " from " + least + " to " + most);
        }
        return number;
    }

    private ApiError bad(String name, String wanted) {
        return new ApiError(
                ApiError.Code.BAD_PARAMETER, name, name + " cannot be '" + optional(name) + "'", "give " + wanted);
    }
}
