package org.analogyindex.server;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.jspecify.annotations.Nullable;

/** Reads a batch: a JSON array of objects whose values are sentences. Other keys are the sender's own, and ignored. */
final class BatchBody {
    private final List<String> keys;

    private BatchBody(List<String> keys) {
        this.keys = keys;
    }

    /** The sentences of each item, in the order of these keys. All are checked before any is answered. */
    static List<List<String>> read(Context context, Tokenizer tokenizer, List<String> keys) {
        BatchBody body = new BatchBody(keys);
        JsonNode items = body.parse(context);
        if (!items.isArray()) {
            throw body.bad(null, "the body is not a JSON array");
        }
        if (items.size() > RequestLimits.BATCH) {
            throw tooLarge(RequestLimits.BATCH + " items");
        }
        List<List<String>> rows = new ArrayList<>();
        for (JsonNode item : items) {
            String place = "[" + rows.size() + "].";
            rows.add(keys.stream()
                    .map(key -> body.sentence(item.path(key), place + key, tokenizer))
                    .toList());
        }
        return rows;
    }

    private JsonNode parse(Context context) {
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
            throw bad(null, "the body is not JSON in UTF-8");
        } catch (IOException e) {
            throw bad(null, "the body did not arrive whole");
        }
    }

    private String sentence(JsonNode value, String name, Tokenizer tokenizer) {
        if (!value.isTextual()) {
            throw bad(name, name + " is missing, or is not a string");
        }
        try {
            QueryContext.tokensOf(tokenizer, value.textValue(), name);
            return value.textValue();
        } catch (BadInputException e) {
            throw ApiError.of(ApiError.Code.BAD_BODY, e);
        }
    }

    private ApiError bad(@Nullable String name, String message) {
        String example = keys.stream().map(key -> '"' + key + "\": \"…\"").collect(Collectors.joining(", "));
        return new ApiError(ApiError.Code.BAD_BODY, name, message, "send [{" + example + "}, …]");
    }

    private static ApiError tooLarge(String limit) {
        return new ApiError(
                ApiError.Code.TOO_LARGE, null, "the body has more than " + limit, "send it in several requests");
    }
}
