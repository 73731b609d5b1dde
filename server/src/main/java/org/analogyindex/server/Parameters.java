package org.analogyindex.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.parameter.QueryParameters;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** The parameters of a query, read strictly: a misspelt or mangled one is refused, since ignoring it would mislead. */
final class Parameters implements QueryParameters.Given {
    private final Map<String, List<String>> texts = new HashMap<>();

    /** Reads a query, and refuses it unless each value is in the domain of one of the route's parameters. */
    Parameters(@Nullable String query, Route route) {
        if (query != null) {
            try {
                UrlEncoded.decodeUtf8To(
                        query, 0, query.length(), (name, text) -> add(name, text, route), false, false, false);
            } catch (IllegalArgumentException e) {
                throw new ApiError(
                        ApiError.Code.BAD_REQUEST,
                        null,
                        "the query is not percent-encoded UTF-8",
                        "encode each value, as curl's --data-urlencode does");
            }
        }
        route.parameters().forEach(this::optional);
    }

    private void add(String name, String text, Route route) {
        if (!route.takes(name)) {
            String known = route.parameters().stream().map(Parameter::name).collect(Collectors.joining(", "));
            throw new ApiError(
                    ApiError.Code.UNKNOWN_PARAMETER,
                    name,
                    "this route has no parameter '" + name + "'",
                    known.isEmpty() ? "leave it out" : "use " + known + "; write & in a value as %26");
        }
        texts.computeIfAbsent(name, unused -> new ArrayList<>()).add(text);
    }

    boolean has(String name) {
        return texts.containsKey(name);
    }

    /** The value of a parameter that is required or has a default. */
    <T> T get(Parameter<T> parameter) {
        T value = optional(parameter);
        if (value == null) {
            String name = parameter.name();
            throw new ApiError(
                    ApiError.Code.MISSING_PARAMETER, name, name + " is missing", "add " + name + "=… to the query");
        }
        return value;
    }

    @Override
    @SuppressWarnings("unchecked") // A domain whose type is List has lists of strings.
    public <T> @Nullable T optional(Parameter<T> parameter) {
        String name = parameter.name();
        Domain<T> domain = parameter.domain();
        List<String> given = texts.get(name);
        if (given == null) {
            return parameter.byDefault();
        }
        if (domain.type() == List.class) {
            return (T) given;
        }
        if (given.size() > 1) {
            throw new ApiError(ApiError.Code.BAD_PARAMETER, name, name + " is given twice", "give it once");
        }
        return domain.parser()
                .apply(given.get(0))
                .orElseThrow(() -> new ApiError(
                        ApiError.Code.BAD_PARAMETER,
                        name,
                        name + " cannot be '" + given.get(0) + "'",
                        "give " + domain.wanted()));
    }
}
