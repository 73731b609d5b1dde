package org.analogyindex.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.server.Route.Shape;

/** Writes the description of the API: the file {@code openapi.json}, filled in from the routes. */
final class OpenApi {
    private OpenApi() {}

    static byte[] document() throws IOException {
        JsonNode document = Json.MAPPER.readTree(OpenApi.class.getResourceAsStream("openapi.json"));
        ReplySchemas schemas = new ReplySchemas(document.withObject("/components/schemas"));
        schemas.of(ApiError.ErrorReply.class);
        for (Route route : Routes.ALL) {
            ObjectNode path = document.withObjectProperty("paths").withObjectProperty(route.path());
            describe(route, path.putObject(route.method().name().toLowerCase(Locale.ROOT)), schemas);
        }
        return Json.MAPPER
                .writerWithDefaultPrettyPrinter()
                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsBytes(document);
    }

    private static void describe(Route route, ObjectNode operation, ReplySchemas schemas) {
        String id = Pattern.compile("\\W(.)")
                .matcher(route.name())
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
        boolean sharesPath = Routes.ALL.stream()
                        .filter(other -> other.name().equals(route.name()))
                        .count()
                > 1;
        operation.put("operationId", sharesPath && !route.body().isEmpty() ? id + "Batch" : id);
        String[] lines = route.description().split("\n", 2);
        operation.put("summary", lines[0]);
        if (lines.length > 1) {
            operation.put("description", lines[1]);
        }
        ArrayNode parameters = operation.putArray("parameters");
        route.parameters().forEach(parameter -> describe(parameter, parameters.addObject()));
        if (!route.body().isEmpty()) {
            describeBody(route.body(), operation.putObject("requestBody").put("required", true));
        }
        describeReply(route, operation.withObject("/responses").putObject("200"), schemas);
        operation.withObject("/responses/default").put("$ref", "#/components/responses/Error");
    }

    private static void describe(Parameter<?> parameter, ObjectNode entry) {
        entry.put("name", parameter.name()).put("in", "query").put("description", parameter.description());
        if (parameter.isRequired()) {
            entry.put("required", true);
        }
        entry.set("schema", schemaOf(parameter));
        if (parameter.example() != null) {
            entry.putPOJO("example", parameter.example());
        }
    }

    private static ObjectNode schemaOf(Parameter<?> parameter) {
        ObjectNode schema = Json.MAPPER.createObjectNode();
        new TreeMap<>(parameter.domain().schema()).forEach(schema::putPOJO);
        return parameter.byDefault() == null ? schema : schema.putPOJO("default", parameter.byDefault());
    }

    private static void describeBody(List<Parameter<?>> keys, ObjectNode body) {
        ObjectNode json = body.putObject("content").putObject(ApiRequest.JSON);
        ObjectNode array = json.putObject("schema").put("type", "array").put("maxItems", RequestLimits.BATCH);
        ObjectNode item = array.putObject("items").put("type", "object");
        ObjectNode example = json.putArray("example").addObject();
        for (Parameter<?> key : keys) {
            item.withObjectProperty("properties").set(key.name(), schemaOf(key).put("description", key.description()));
            if (key.isRequired()) {
                item.withArrayProperty("required").add(key.name());
            }
            if (key.example() != null) {
                example.putPOJO(key.name(), key.example());
            }
        }
    }

    private static void describeReply(Route route, ObjectNode response, ReplySchemas schemas) {
        Shape shape = route.reply().shape();
        response.put(
                "description",
                shape == Shape.EXPORT
                        ? "A stream, which has no time limit. If it fails half-way, the connection is dropped."
                        : "The result.");
        List<String> headers = new ArrayList<>(route.takes("index") ? List.of(ApiRequest.COMMIT_HEADER) : List.of());
        if (shape.canBeTruncated()) {
            headers.addAll(List.of(ApiRequest.TRUNCATED_HEADER, ApiRequest.CUT_SHORT_HEADER));
        }
        headers.forEach(name -> response.withObject("/headers/" + name).put("$ref", "#/components/headers/" + name));
        ObjectNode content = response.putObject("content");
        content.putObject(ApiRequest.JSON).set("schema", schemas.of(route.reply()));
        if (shape.hasFormats()) {
            Stream.of(Format.JSONL, Format.TSV, Format.CSV)
                    .forEach(format -> content.putObject(ApiRequest.mediaType(format)));
        }
    }
}
