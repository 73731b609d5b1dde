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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** Reads the JSON files of a sentence-transformers folder, and refuses a setting that cannot be honoured. */
final class FolderConfig {
    /** Python writes NaN and Infinity. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** The length limit of a folder that states none: that of BERT. */
    private static final int USUAL_TOKENS = 512;

    private final Path folder;
    private Path transformer;
    private Path pooling;
    private boolean normalised;

    FolderConfig(Path folder) throws IOException {
        this.folder = folder;
        transformer = folder;
        pooling = folder.resolve("1_Pooling");
        for (JsonNode module : read(folder.resolve("modules.json"))) {
            String type = module.path("type").asText();
            Path path = folder.resolve(module.path("path").asText());
            switch (type.replaceFirst("^sentence_transformers\\..*\\.", "")) {
                case "Transformer" -> transformer = path;
                case "Pooling" -> pooling = path;
                case "Normalize" -> normalised = true;
                default -> throw unsupported("the module '" + type + "'");
            }
        }
    }

    /** The folder of the network and its tokenizer. */
    Path transformer() {
        return transformer;
    }

    ModelSettings settings() throws IOException {
        JsonNode whole = read(folder.resolve("config_sentence_transformers.json"));
        JsonNode input = read(transformer.resolve("sentence_bert_config.json"));
        JsonNode pooled = read(pooling.resolve("config.json"));
        List<Pooling> poolings = poolings(pooled);
        String prompt = prompt(whole);
        boolean poolsPrompt = prompt.isEmpty() || pooled.path("include_prompt").asBoolean(true);
        if (!poolsPrompt && poolings.contains(Pooling.CLS)) {
            throw unsupported("CLS pooling without the prompt");
        }
        int dimensions = whole.path("truncate_dim").asInt(0);
        return new ModelSettings(
                prompt,
                input.path("do_lower_case").asBoolean(false),
                mostTokens(input),
                poolings,
                poolsPrompt,
                normalised,
                dimensions > 0 ? dimensions : Integer.MAX_VALUE);
    }

    private List<Pooling> poolings(JsonNode config) {
        JsonNode named = config.path("pooling_mode");
        List<Pooling> poolings = new ArrayList<>();
        for (JsonNode mode : named.isTextual() ? List.of(named) : named) {
            poolings.add(Arrays.stream(Pooling.values())
                    .filter(known -> known.mode.equalsIgnoreCase(mode.asText()))
                    .findFirst()
                    .orElseThrow(() -> unsupported("the pooling " + mode)));
        }
        for (Map.Entry<String, JsonNode> entry : config.properties()) {
            if (entry.getKey().startsWith("pooling_mode_")
                    && entry.getValue().asBoolean()
                    && Arrays.stream(Pooling.values()).noneMatch(known -> known.flag.equals(entry.getKey()))) {
                throw unsupported(entry.getKey());
            }
        }
        if (poolings.isEmpty()) {
            Arrays.stream(Pooling.values())
                    .filter(known -> config.path(known.flag).asBoolean())
                    .forEach(poolings::add);
        }
        if (poolings.isEmpty()) {
            throw new BadInputException(
                    "model",
                    folder + " does not say how its model pools tokens",
                    Hint.of(
                            "write %s, or \"cls\", as its model card says, to %s",
                            "{\"pooling_mode\": \"mean\"}",
                            pooling.resolve("config.json").toString()));
        }
        return List.copyOf(poolings);
    }

    private String prompt(JsonNode config) {
        JsonNode name = config.path("default_prompt_name");
        JsonNode prompt = config.path("prompts").path(name.asText());
        if (name.isTextual() && !prompt.isTextual()) {
            throw new BadInputException("model", folder + " has no text for its default prompt " + name, null);
        }
        return name.isTextual() ? prompt.asText() : "";
    }

    /** The stated limit, or else the smaller of the tokenizer's and the network's. A huge number stands for none. */
    private int mostTokens(JsonNode input) throws IOException {
        JsonNode tokenizer = read(transformer.resolve("tokenizer_config.json"));
        if (tokenizer.path("truncation_side").asText().equals("left")) {
            throw unsupported("truncation on the left");
        }
        JsonNode stated = input.path("max_seq_length");
        Stream<JsonNode> limits = stated.isNumber()
                ? Stream.of(stated)
                : Stream.of(
                        tokenizer.path("model_max_length"),
                        read(transformer.resolve("config.json")).path("max_position_embeddings"));
        int most = limits.filter(limit -> limit.canConvertToInt() && limit.asInt() > 0)
                .mapToInt(JsonNode::asInt)
                .min()
                .orElse(USUAL_TOKENS);
        if (most < 3) {
            throw unsupported("a limit of " + most + " tokens");
        }
        return most;
    }

    private BadInputException unsupported(String what) {
        return new BadInputException(
                "model",
                folder + " asks for " + what + ", which cannot be run here",
                Hint.of(
                        "encode with sentence-transformers, and store the file with %s",
                        Hint.operation("vectors add NAME FILE")));
    }

    private static JsonNode read(Path file) throws IOException {
        try {
            JsonNode config = Files.exists(file) ? JSON.readTree(file.toFile()) : MissingNode.getInstance();
            if (Files.exists(file) && !config.isContainerNode()) {
                throw new BadInputException(file + " holds no JSON object or array");
            }
            return config;
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is not JSON: " + e.getOriginalMessage(), e);
        }
    }
}
