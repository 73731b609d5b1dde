package org.analogyindex.server;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;

/** Reads a batch: a JSON array of objects that hold sentences or vectors. Other keys are the sender's own, and ignored. */
final class BatchBody {
    /** No query can give a vector, so these two domains have only their schemas. */
    static final Domain<float[]> VECTOR = new Domain<>(
            float[].class,
            "",
            "",
            Map.of(
                    "type",
                    "array",
                    "items",
                    Map.of("type", "number"),
                    "title",
                    "As many numbers as the set's vectors have, not all zero"),
            text -> Optional.empty());

    static final Domain<Map<String, float[]>> VECTORS_BY_TEXT = new Domain<>(
            Map.class,
            "",
            "",
            Map.of("type", "object", "additionalProperties", VECTOR.schema()),
            text -> Optional.empty());

    private BatchBody() {}

    static List<Item> read(Context context, Tokenizer tokenizer) {
        JsonNode body = parse(context);
        if (!body.isArray()) {
            throw bad("the body is not a JSON array");
        }
        if (body.size() > RequestLimits.BATCH) {
            throw tooLarge(RequestLimits.BATCH + " items");
        }
        List<Item> items = new ArrayList<>();
        body.forEach(item -> items.add(new Item(item, "[" + items.size() + "].", tokenizer)));
        return items;
    }

    /** One object of a batch. A value is checked as it is read, and an error names its place. */
    record Item(JsonNode object, String place, Tokenizer tokenizer) {
        boolean has(Parameter<?> key) {
            return object.hasNonNull(key.name());
        }

        /** The sentences under these keys, in their order. */
        List<String> sentences(List<Parameter<String>> keys) {
            List<String> names = keys.stream().map(Parameter::name).toList();
            return names.stream().map(name -> sentence(name, names)).toList();
        }

        float[] vector(Parameter<float[]> key) {
            return numbers(object.path(key.name()), key.name());
        }

        /** An object that gives a vector for each of some sentences. */
        Map<String, float[]> vectors(Parameter<Map<String, float[]>> parameter) {
            String key = parameter.name();
            if (!object.path(key).isObject()) {
                throw bad(key, "is not an object", "give {\"a sentence\": [0.25, …], …}");
            }
            Map<String, float[]> vectors = new HashMap<>();
            object.path(key).forEachEntry((text, vector) -> vectors.put(text, numbers(vector, key)));
            return vectors;
        }

        private String sentence(String key, List<String> all) {
            JsonNode value = object.path(key);
            if (!value.isTextual()) {
                String example =
                        all.stream().map(each -> '"' + each + "\": \"…\"").collect(Collectors.joining(", "));
                throw bad(key, "is missing, or is not a string", "send [{" + example + "}, …]");
            }
            try {
                tokenizer.tokensOfGiven(value.textValue(), place + key);
                return value.textValue();
            } catch (BadInputException e) {
                throw ApiError.of(ApiError.Code.BAD_BODY, e);
            }
        }

        private float[] numbers(JsonNode list, String key) {
            if (!list.isArray() || !list.valueStream().allMatch(JsonNode::isNumber)) {
                throw bad(key, "has a vector that is not a list of numbers", "write a vector as [0.25, -0.5, …]");
            }
            return Json.MAPPER.convertValue(list, float[].class);
        }

        private ApiError bad(String key, String problem, String cure) {
            return new ApiError(ApiError.Code.BAD_BODY, place + key, place + key + " " + problem, cure);
        }
    }

    private static JsonNode parse(Context context) {
        try {
            if (context.req().getContentLengthLong() <= RequestLimits.BODY_BYTES) {
                byte[] bytes = context.bodyInputStream().readNBytes(RequestLimits.BODY_BYTES + 1);
                if (bytes.length <= RequestLimits.BODY_BYTES) {
                    return Json.MAPPER
                            .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                            .readTree(bytes);
                }
            }
            throw tooLarge(RequestLimits.BODY_BYTES + " bytes");
        } catch (JacksonException | CharConversionException e) {
            throw bad("the body is not JSON in UTF-8");
        } catch (IOException e) {
            throw bad("the body did not arrive whole");
        }
    }

    private static ApiError bad(String message) {
        return new ApiError(ApiError.Code.BAD_BODY, null, message, "send an array of objects, as /openapi.json shows");
    }

    private static ApiError tooLarge(String limit) {
        return new ApiError(
                ApiError.Code.TOO_LARGE, null, "the body has more than " + limit, "send it in several requests");
    }
}
