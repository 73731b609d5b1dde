package org.analogyindex.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.analogyindex.core.internal.Statistic;
import org.analogyindex.searcher.internal.output.Json;
import org.apache.commons.io.function.Uncheck;

/** The description of the API. It is also the list of each route's parameters. */
final class OpenApi {
    /** The file {@code openapi.json}, with the statistics filled in. It must not be changed. */
    static final JsonNode DESCRIPTION = Uncheck.get(OpenApi::read);

    private OpenApi() {}

    /** The names of all that the query of an operation may have. */
    static List<String> parameters(HandlerType method, String path) {
        return DESCRIPTION
                .get("paths")
                .get(path)
                .get(method.name().toLowerCase(Locale.ROOT))
                .get("parameters")
                .valueStream()
                .map(given -> given.has("$ref")
                        ? DESCRIPTION.at(given.get("$ref").asText().substring(1))
                        : given)
                .map(parameter -> parameter.get("name").asText())
                .toList();
    }

    private static JsonNode read() throws IOException {
        JsonNode description = Json.MAPPER.readTree(OpenApi.class.getResourceAsStream("openapi.json"));
        ObjectNode schema = description.withObject("/components/schemas/Statistics");
        for (Statistic statistic : Statistic.values()) {
            for (String key : statistic.keys()) {
                schema.withArrayProperty("required").add(key);
                schema.withObjectProperty("properties").putPOJO(key, schemaOf(statistic.kind));
            }
        }
        return description;
    }

    private static Map<String, ?> schemaOf(Statistic.Kind kind) {
        return switch (kind) {
            case SCHEME -> Map.of("$ref", "#/components/schemas/Scheme");
            case FLAG -> Map.of("type", "boolean");
            case OPTIONAL_TEXT -> Map.of("type", List.of("string", "null"));
            case OPTIONAL_COUNT -> Map.of("type", List.of("integer", "null"));
            case COUNT -> Map.of("type", "integer");
            case DENSITY, SHARE, RATIO, PERCENT, SPREAD -> Map.of("type", "number");
        };
    }
}
