package org.analogyindex.encoder.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.jspecify.annotations.Nullable;

/** Reads the JSON files of a sentence-transformers folder, and refuses by name a setting that is not honoured. */
final class FolderConfig {
    /** The length limit of a folder that states none: that of BERT. */
    private static final int USUAL_TOKENS = 512;

    /** Early versions named the transformer's file after its architecture. */
    private static final List<String> ARCHITECTURES =
            List.of("bert", "roberta", "distilbert", "camembert", "albert", "xlm-roberta", "xlnet");

    private final ConfigFile modules;
    private final ConfigFile whole;
    private final ConfigFile input;
    private final ConfigFile pooling;
    private final ConfigFile network;
    private final Path transformer;
    private boolean normalised;

    /** A module with weights of its own, which only a graph that gives whole texts' vectors can include. */
    private @Nullable String layer;

    FolderConfig(Path folder) throws IOException {
        modules = ConfigFile.read(folder.resolve("modules.json"));
        Path transformerFolder = null;
        Path poolingFolder = null;
        for (JsonNode module : modules.json()) {
            String type = module.path("type").asText();
            Path path = folder.resolve(module.path("path").asText()).normalize();
            String name = type.replaceFirst("^sentence_transformers\\..*\\.", "");
            if (name.equals("Transformer") && transformerFolder == null) {
                transformerFolder = path;
            } else if (name.equals("Pooling") && poolingFolder == null && !normalised) {
                poolingFolder = path;
            } else if (name.equals("Normalize")) {
                ConfigFile.read(path.resolve("config.json")).allowing("module_(in|out)put_name=sentence_embedding");
                normalised = true;
            } else if (name.matches("Dense|LayerNorm|WeightedLayerPooling")) {
                layer = type;
                normalised = false;
            } else if (!name.equals("Dropout")) {
                throw modules.unsupported("the module '" + type + "'");
            }
        }
        transformer = transformerFolder == null ? folder : transformerFolder;
        network = ConfigFile.read(transformer.resolve("config.json"));
        whole = ConfigFile.read(folder.resolve("config_sentence_transformers.json"))
                .allowing(
                        "(__version__|requirements|prompts)\\..*",
                        "(default_prompt_name|similarity_fn_name)=.*",
                        "truncate_dim=[1-9]\\d*",
                        "model_type=SentenceTransformer");
        input = ConfigFile.read(inputFile())
                .allowing(
                        "max_seq_length=\\d+",
                        "(do_lower_case|unpad_inputs)=(true|false)",
                        "transformer_task=feature-extraction",
                        "module_output_name=token_embeddings",
                        "modality_config\\.text\\.(method=forward|method_output_name=last_hidden_state)",
                        "(modality_config|processing_kwargs)\\.(image|audio|video).*",
                        "\\w+args\\.(trust_remote_code|add_pooling_layer)=.*");
        String flags = Arrays.stream(Pooling.values()).map(each -> each.flag).collect(Collectors.joining("|"));
        pooling = ConfigFile.read(
                        (poolingFolder == null ? folder.resolve("1_Pooling") : poolingFolder).resolve("config.json"))
                .allowing(
                        "((word_)?embedding_dimension|pooling_mode)=.*",
                        "(include_prompt|" + flags + ")=(true|false)",
                        "pooling_mode_\\w+=false");
        ConfigFile.read(transformer.resolve("adapter_config.json")).allowing();
    }

    private Path inputFile() {
        List<Path> files = ARCHITECTURES.stream()
                .map(name -> transformer.resolve("sentence_" + name + "_config.json"))
                .toList();
        return files.stream().filter(Files::exists).findFirst().orElse(files.get(0));
    }

    /** The folder of the network and its tokenizer. */
    Path transformer() {
        return transformer;
    }

    String modelType() {
        return network.get("model_type").asText();
    }

    /**
     * The settings.
     *
     * @param given a prompt, or the name of one that the folder declares, or null for its default
     * @param graphPools whether the graph itself gives the vector of a whole text
     */
    ModelSettings settings(@Nullable String given, boolean graphPools, FolderTokenizer tokenizer) {
        if (layer != null && !graphPools) {
            throw modules.unsupported("the module '" + layer + "' after a graph with no " + OnnxNetwork.TEXT_OUTPUT);
        }
        List<Pooling> poolings = graphPools ? List.of() : poolings();
        String prompt = given == null ? defaultPrompt() : textOf(given);
        boolean poolsPrompt = prompt.isEmpty() || pooling.get("include_prompt").asBoolean(true);
        if (!poolsPrompt && (graphPools || poolings.contains(Pooling.CLS))) {
            throw pooling.unsupported("include_prompt=false with " + (graphPools ? "the graph's own pooling" : "CLS"));
        }
        return new ModelSettings(
                prompt,
                input.get("do_lower_case").asBoolean(false),
                mostTokens(tokenizer),
                poolings,
                poolsPrompt,
                normalised,
                whole.get("truncate_dim").asInt(Integer.MAX_VALUE));
    }

    /** Says what the folder's makers expect of a user, and this run does not do. */
    void advise(String model, @Nullable String prompt, Progress progress) {
        String declared = whole.get("prompts")
                .propertyStream()
                .filter(each -> !each.getValue().asText("").isEmpty())
                .map(each -> each.getKey() + " (" + each.getValue() + ")")
                .collect(Collectors.joining(", "));
        if (prompt == null && defaultPrompt().isEmpty() && !declared.isEmpty()) {
            progress.note(
                    "The model " + model + " declares prompts, and none is used: " + declared,
                    Hint.of("give a name or a text with %s", Hint.option("prompt")));
        }
        if (prompt != null && !prompt.isEmpty() && textOf(prompt).isEmpty()) {
            progress.note(
                    "The model " + model + " declares the prompt '" + prompt + "' as empty, so none is used",
                    Hint.of("if its card names one, give that text with %s", Hint.option("prompt")));
        }
        String similarity = whole.get("similarity_fn_name").asText("cosine");
        if (!similarity.equals("cosine") && !normalised) {
            progress.note("The model " + model + " has similarity_fn_name " + similarity
                    + ", but its vectors are compared by cosine here.");
        }
    }

    private List<Pooling> poolings() {
        JsonNode named = pooling.get("pooling_mode");
        List<Pooling> poolings = new ArrayList<>();
        for (JsonNode mode : named.isTextual() ? List.of(named) : named) {
            poolings.add(Arrays.stream(Pooling.values())
                    .filter(known -> known.mode.equalsIgnoreCase(mode.asText()))
                    .findFirst()
                    .orElseThrow(() -> pooling.unsupported("the pooling " + mode)));
        }
        if (poolings.isEmpty()) {
            Arrays.stream(Pooling.values())
                    .filter(known -> pooling.get(known.flag).asBoolean())
                    .forEach(poolings::add);
        }
        if (poolings.isEmpty()) {
            throw new BadInputException(
                    "model",
                    transformer + " does not say how its model pools tokens",
                    Hint.of(
                            "copy modules.json and the folders that it names from the original model; if that only"
                                    + " pools, writing %s, or \"cls\", to %s is enough",
                            "{\"pooling_mode\": \"mean\"}", pooling.file().toString()));
        }
        return List.copyOf(poolings);
    }

    /** The text of the declared prompt of that name, or else the same text. */
    private String textOf(String prompt) {
        return whole.get("prompts").path(prompt).asText(prompt);
    }

    private String defaultPrompt() {
        JsonNode name = whole.get("default_prompt_name");
        JsonNode prompt = whole.get("prompts").path(name.asText());
        if (name.isTextual() && !prompt.isTextual()) {
            throw new BadInputException("model", whole.file() + " has no text for its default prompt " + name, null);
        }
        return name.isTextual() ? prompt.asText() : "";
    }

    /** The stated limit, or else the smaller of the tokenizer's and the network's. A huge number stands for none. */
    private int mostTokens(FolderTokenizer tokenizer) {
        JsonNode stated = input.get("max_seq_length");
        Stream<JsonNode> limits = stated.isNumber()
                ? Stream.of(stated)
                : Stream.of(tokenizer.mostTokens(), network.get("max_position_embeddings"));
        int most = limits.filter(limit -> limit.canConvertToInt() && limit.asInt() > 0)
                .mapToInt(JsonNode::asInt)
                .min()
                .orElse(USUAL_TOKENS);
        if (most < 3) {
            throw input.unsupported("a limit of " + most + " tokens");
        }
        return most;
    }
}
