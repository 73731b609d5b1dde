package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the served OpenAPI file against the real routes and their real replies. */
class OpenApiTest {
    private static Served served;
    private static JsonNode spec;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        served = new Served(
                Served.withVectors(Served.sample(folder.resolve("default")), "minilm"),
                Served.forms(folder.resolve("forms")));
        spec = served.get("/openapi.json").ok().json();
    }

    @AfterAll
    static void stop() throws IOException {
        served.close();
    }

    static List<Route> routes() {
        return Routes.ALL;
    }

    @Test
    void itListsTheRoutesAndTheErrorCodes() {
        List<String> described = new ArrayList<>();
        for (Map.Entry<String, JsonNode> path : spec.get("paths").properties()) {
            path.getValue().fieldNames().forEachRemaining(method -> described.add(method + " " + path.getKey()));
        }
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(routes().stream()
                        .map(route -> method(route) + " " + route.path())
                        .toList());
        assertThat(spec.at("/components/schemas/Fault/properties/code/enum"))
                .extracting(JsonNode::asText)
                .containsExactlyElementsOf(Arrays.stream(ApiError.Code.values())
                        .map(Object::toString)
                        .toList());
    }

    @Test
    void schemasSayWhatTheRecordsAndTheirJavadocSay() {
        JsonNode reply = spec.at("/components/schemas/SolveReply");
        assertThat(reply.get("required"))
                .extracting(JsonNode::asText)
                .contains("answers", "reason")
                .doesNotContain("check", "truncated");
        assertThat(reply.at("/properties/reason/anyOf/1/type").asText()).isEqualTo("null");
        assertThat(reply.at("/properties/cut_short/description").asText()).contains("work budget");
        assertThat(spec.at("/components/schemas/Source/properties/line/description")
                        .asText())
                .contains("from 1");
        assertThat(spec.findValuesAsText("operationId")).doesNotHaveDuplicates().contains("solveBatch", "exportPairs");
        assertThat(spec.findValuesAsText("$ref"))
                .allMatch(target -> spec.at(target.substring(1)).isObject());
        assertThat(spec.toString()).doesNotContain("{@");
    }

    @ParameterizedTest
    @MethodSource("routes")
    void repliesHaveTheirSchemas(Route route) {
        JsonNode content = operation(route).at("/responses/200/content");
        for (Map<String, Object> values : List.of(required(route), examples(route))) {
            JsonNode reply = call(route, values).ok().json();
            assertThat(reply.has("items") ? reply.get("items") : reply).isNotEmpty();
            assertValid(reply, content.at("/application~1json/schema"));
        }
        assertValid(call(route, Map.of("other", 1)).json(), spec.at("/components/schemas/ErrorReply"));

        List<String> types = new ArrayList<>(List.of(ApiRequest.JSON));
        if (route.takes("format")) {
            for (String format : List.of("jsonl", "tsv", "csv")) {
                types.add(callWith(route, "format", format)
                        .ok()
                        .header("Content-Type")
                        .split(";", -1)[0]);
            }
        }
        assertThat(content.fieldNames()).toIterable().containsExactlyElementsOf(types);
    }

    @ParameterizedTest
    @MethodSource("routes")
    void parametersHaveTheirBoundsAndDefaults(Route route) {
        JsonNode plain = call(route, required(route)).json();
        parameters(route).forEach(parameter -> {
            String name = parameter.get("name").asText();
            JsonNode schema = parameter.get("schema");
            if (parameter.has("required")) {
                Map<String, Object> others = required(route);
                others.remove(name);
                call(route, others).isFault(400, "missing_parameter", name);
            }
            if (schema.has("default")) {
                assertThat(callWith(route, name, schema.get("default").asText()).json())
                        .as(name)
                        .isEqualTo(plain);
            }
            Map.of("minimum", -1, "maximum", 1).forEach((bound, beyond) -> {
                if (schema.has(bound)) {
                    callWith(route, name, schema.get(bound).asInt()).ok();
                    callWith(route, name, schema.get(bound).asLong() + beyond).isFault(400, "bad_parameter", name);
                }
            });
        });
    }

    private static void assertValid(JsonNode value, JsonNode schema) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", spec.get("components"));
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(whole)
                        .validate(value))
                .isEmpty();
    }

    private static String method(Route route) {
        return route.method().name().toLowerCase(Locale.ROOT);
    }

    private static JsonNode operation(Route route) {
        return spec.get("paths").get(route.path()).get(method(route));
    }

    private static Stream<JsonNode> parameters(Route route) {
        return operation(route).get("parameters").valueStream();
    }

    private static Map<String, Object> required(Route route) {
        boolean needsPattern = route.path().endsWith("/pairs"); // Any of edit, adds and removes will do.
        return values(parameters(route)
                .filter(parameter -> parameter.has("required")
                        || (needsPattern && parameter.get("name").asText().equals("edit"))));
    }

    private static Map<String, Object> examples(Route route) {
        return values(parameters(route));
    }

    private static Map<String, Object> values(Stream<JsonNode> parameters) {
        Map<String, Object> values = new LinkedHashMap<>();
        parameters.forEach(x -> {
            JsonNode value = x.has("example") ? x.get("example") : x.at("/schema/default");
            values.put(x.get("name").asText(), (value.isArray() ? value.get(0) : value).asText());
        });
        return values;
    }

    private static Served.Reply callWith(Route route, String name, Object value) {
        Map<String, Object> values = required(route);
        values.put(name, value);
        return call(route, values);
    }

    private static Served.Reply call(Route route, Map<String, Object> values) {
        Map<String, Object> sent = new LinkedHashMap<>(values);
        if (route.path().endsWith("/inflect")) {
            sent.put("index", "forms");
        }
        Object[] query = sent.entrySet().stream()
                .flatMap(value -> Stream.of(value.getKey(), value.getValue()))
                .toArray();
        String body = operation(route)
                .at("/requestBody/content/application~1json/example")
                .toString();
        return served.send(served.request(Served.url(route.path(), query))
                .method(route.method().name(), BodyPublishers.ofString(body)));
    }
}
