package org.analogyindex.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** The bodies of an OpenAI-style request for embeddings, and of its replies. */
public final class EmbeddingsJson {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .build();

    private EmbeddingsJson() {}

    public static byte[] request(String model, List<String> texts) {
        ObjectNode request = JSON.createObjectNode().put("model", model);
        texts.forEach(request.putArray("input")::add);
        return request.toString().getBytes(UTF_8);
    }

    /** The vectors of a reply, each put where its {@code index} says, or in their order if that is always missing or 0. */
    public static float[][] vectors(byte[] reply, int count, String endpoint) {
        JsonNode data = parse(reply).path("data");
        if (!data.isArray() || data.size() != count) {
            throw bad(endpoint, data.isArray() ? data.size() + " vectors for " + count + " texts" : "no list 'data'");
        }
        float[][] vectors = new float[count][];
        boolean numbered = data.valueStream().anyMatch(item -> place(item) != 0);
        for (int position = 0; position < count; position++) {
            JsonNode item = data.get(position);
            int index = numbered ? place(item) : position;
            if (index < 0 || index >= count || vectors[index] != null) {
                throw bad(endpoint, "an 'index' that is missing, repeated or out of range");
            }
            JsonNode numbers = item.path("embedding");
            if (!numbers.isArray() || !numbers.valueStream().allMatch(JsonNode::isNumber)) {
                throw bad(endpoint, "an 'embedding' that is not a list of numbers");
            }
            vectors[index] = new float[numbers.size()];
            for (int k = 0; k < numbers.size(); k++) {
                vectors[index][k] = numbers.get(k).floatValue();
            }
        }
        return vectors;
    }

    /** Some servers leave out a zero. */
    private static int place(JsonNode item) {
        JsonNode index = item.path("index");
        return index.isInt() ? index.intValue() : item.hasNonNull("index") ? -1 : 0;
    }

    /** What a refusal says, in the shapes that servers use, or nothing. */
    static String message(byte[] reply) {
        JsonNode body = parse(reply);
        return Stream.of("/error/message", "/error", "/message", "/detail")
                .map(body::at)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElse("");
    }

    private static JsonNode parse(byte[] reply) {
        try {
            return JSON.readTree(reply);
        } catch (IOException e) { // Its message quotes the reply, which may repeat the key.
            return MissingNode.getInstance();
        }
    }

    private static BadInputException bad(String endpoint, String what) {
        return new BadInputException(
                "endpoint",
                "the reply of " + endpoint + " has " + what,
                Hint.of("check that it is an OpenAI-style endpoint for embeddings"));
    }
}
