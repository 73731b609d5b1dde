package org.analogyindex.encoder.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** One JSON file of a model's folder. A file that does not exist has no settings. */
record ConfigFile(Path file, JsonNode json) {
    /** Python writes NaN and Infinity. */
    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    static ConfigFile read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return new ConfigFile(file, MissingNode.getInstance());
        }
        try {
            JsonNode json = JSON.readTree(file.toFile());
            if (!json.isContainerNode()) {
                throw new BadInputException(file + " holds no JSON object or array");
            }
            return new ConfigFile(file, json);
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is not JSON: " + e.getOriginalMessage(), e);
        }
    }

    JsonNode get(String key) {
        return json.path(key);
    }

    /**
     * Refuses the first setting that matches none of the patterns. A setting is written {@code outer.inner=value}, and
     * one that is null or an empty object counts as absent.
     */
    ConfigFile allowing(String... patterns) {
        Pattern allowed = Pattern.compile(String.join("|", patterns), Pattern.DOTALL);
        json.forEachEntry((key, value) -> check(key, value, allowed));
        return this;
    }

    private void check(String name, JsonNode value, Pattern allowed) {
        String setting = name + "=" + (value.isTextual() ? value.asText() : value);
        if (value.isObject()) {
            value.forEachEntry((key, inner) -> check(name + "." + key, inner, allowed));
        } else if (!value.isNull() && !allowed.matcher(setting).matches()) {
            throw unsupported(setting);
        }
    }

    BadInputException unsupported(String what) {
        return new BadInputException(
                "model",
                file + " asks for " + what + ", which cannot be run here",
                Hint.of(
                        "encode with sentence-transformers, and store the file with %s",
                        Hint.operation("vectors add NAME FILE")));
    }
}
