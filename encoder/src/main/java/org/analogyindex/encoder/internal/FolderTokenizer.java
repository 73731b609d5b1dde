package org.analogyindex.encoder.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/**
 * A folder's {@code tokenizer.json}, as the transformers library would use it. That library lays
 * {@code tokenizer_config.json} over it, by rules that depend on the tokenizer's class. BERT's rules are followed here.
 * Others depend on the library's version too, so there a disagreement between the two files is refused.
 */
final class FolderTokenizer {
    private static final String BERT_CLASSES = "(distil|mobile|conv|squeeze)?bert|electra|mpnet|funnel|layoutlm";

    /** The classes that use {@code tokenizer.json} as it is. */
    private static final String PLAIN_CLASSES = "pretrained|tokenizersbackend";

    private final ConfigFile tokenizer;
    private final ConfigFile config;
    private final String kind;
    private final StringBuilder changes = new StringBuilder();

    /** Reads a folder whose {@code config.json} has that {@code model_type}. */
    FolderTokenizer(Path folder, String modelType) throws IOException {
        if (!Files.isRegularFile(folder.resolve("tokenizer.json"))) {
            throw new BadInputException(
                    "model", folder + " has no tokenizer.json", Hint.of("save the model with a fast tokenizer"));
        }
        tokenizer = ConfigFile.read(folder.resolve("tokenizer.json"));
        config = ConfigFile.read(folder.resolve("tokenizer_config.json"));
        kind = config.get("tokenizer_class")
                .asText(modelType)
                .replaceFirst("Tokenizer(Fast)?$", "")
                .toLowerCase(Locale.ROOT);
        refuseUnsupported();
        checkAddedTokens(folder);
        overruleMatching();
        if (tokenizer.get("normalizer") instanceof ObjectNode normalizer && isOfType(normalizer, "BertNormalizer")) {
            overrule(normalizer, "lowercase", "do_lower_case", BooleanNode.TRUE);
            overrule(normalizer, "strip_accents", "strip_accents", NullNode.instance);
            overrule(normalizer, "handle_chinese_chars", "tokenize_chinese_chars", BooleanNode.TRUE);
        }
        checkEnds();
        checkPrefixSpace();
    }

    Path file() {
        return tokenizer.file();
    }

    /** The text of the file, with the changes. */
    String json() {
        return tokenizer.json().toString();
    }

    /** What was changed, or nothing. Stored fingerprints are made of this. */
    String changes() {
        return changes.toString();
    }

    /** The tokenizer's own length limit, if it states one. */
    JsonNode mostTokens() {
        return config.get("model_max_length");
    }

    private void refuseUnsupported() {
        String side = tokenizer.get("truncation").path("direction").asText();
        if (config.get("truncation_side").asText(side).equalsIgnoreCase("left")) {
            throw config.unsupported("truncation on the left (truncation_side)");
        }
        for (String key : List.of("split_special_tokens", "auto_map", "src_lang", "from_slow")) {
            if (config.json().hasNonNull(key) && !config.get(key).equals(BooleanNode.FALSE)) {
                throw config.unsupported(key);
            }
        }
    }

    /** The library would add a token that another file names, with an id that the network may not have. */
    private void checkAddedTokens(Path folder) throws IOException {
        List<String> listed = new ArrayList<>(config.get("added_tokens_decoder").findValuesAsText("content"));
        ConfigFile.read(folder.resolve("added_tokens.json")).json().fieldNames().forEachRemaining(listed::add);
        for (ConfigFile file : List.of(config, ConfigFile.read(folder.resolve("special_tokens_map.json")))) {
            file.json().forEachEntry((key, value) -> {
                if (key.matches("\\w+_token|(additional|extra)_special_tokens")) {
                    for (JsonNode token : key.endsWith("_tokens") ? value : List.of(value)) {
                        listed.add(token.isObject() ? token.path("content").textValue() : token.textValue());
                    }
                }
            });
        }
        listed.removeAll(tokenizer.get("added_tokens").findValuesAsText("content"));
        for (String token : listed) {
            if (token != null && !token.isEmpty()) {
                throw disagreement("the added token '" + token + "'");
            }
        }
    }

    /** The config says how an added token is matched in a text, such as with the spaces before it. */
    private void overruleMatching() {
        for (JsonNode token : tokenizer.get("added_tokens")) {
            JsonNode wanted =
                    config.get("added_tokens_decoder").path(token.path("id").asText());
            for (String flag : List.of("single_word", "lstrip", "rstrip", "normalized")) {
                if (wanted.has(flag) && !wanted.get(flag).equals(token.get(flag))) {
                    change((ObjectNode) token, flag, wanted.get(flag));
                }
            }
        }
    }

    private void overrule(ObjectNode normalizer, String field, String key, JsonNode usual) {
        boolean bert = kind.matches(BERT_CLASSES) && !(kind.equals("mpnet") && field.equals("handle_chinese_chars"));
        JsonNode present = normalizer.has(field) ? normalizer.get(field) : usual;
        JsonNode wanted = config.json().has(key) ? config.get(key) : bert ? usual : present;
        if (wanted.equals(present) || kind.matches(PLAIN_CLASSES)) {
            return;
        }
        // The library would go on normalising the added tokens by the rule that it has replaced.
        if (!bert || tokenizer.get("added_tokens").findValues("normalized").contains(BooleanNode.TRUE)) {
            throw disagreement(key);
        }
        change(normalizer, field, wanted);
    }

    private void change(ObjectNode part, String field, JsonNode value) {
        part.set(field, value);
        changes.append(field).append('=').append(value).append(' ');
    }

    /** Compares the special tokens that go before and after a text. */
    private void checkEnds() {
        JsonNode processor = tokenizer.get("post_processor");
        JsonNode template = processor.findPath("single");
        if (template.findValues("type_id").stream().anyMatch(type -> type.asInt() != 0)) {
            throw tokenizer.unsupported("a type_id other than 0");
        }
        boolean starts = template.path(0).has("SpecialToken") || processor.findValue("cls") != null;
        boolean ends = template.path(template.size() - 1).has("SpecialToken") || processor.findValue("sep") != null;
        boolean rebuilt = kind.matches("(code)?llama|gemma|cohere|gpt_?neox");
        requireAgreement("add_bos_token", starts, rebuilt ? !kind.startsWith("gpt") : starts);
        requireAgreement("add_eos_token", ends, !rebuilt && ends);
    }

    private void checkPrefixSpace() {
        JsonNode splitter = tokenizer.get("pre_tokenizer");
        if (isOfType(splitter, "ByteLevel")) {
            requireAgreement(
                    "add_prefix_space", splitter.path("add_prefix_space").asBoolean(), false);
        } else if (isOfType(splitter, "Metaspace") && splitter.has("prepend_scheme")) {
            boolean adds = !splitter.path("prepend_scheme").asText().equals("never");
            requireAgreement("add_prefix_space", adds, adds);
        }
    }

    /** Version 5 of transformers, which writes the key {@code backend}, has no defaults that overrule the file. */
    private void requireAgreement(String key, boolean present, boolean usual) {
        if (config.get(key).asBoolean(config.json().has("backend") ? present : usual) != present) {
            throw disagreement(key);
        }
    }

    private static boolean isOfType(JsonNode part, String type) {
        return part.path("type").asText().equals(type);
    }

    private BadInputException disagreement(String setting) {
        return new BadInputException(
                "model",
                config.file() + " and tokenizer.json disagree on " + setting,
                Hint.of("load the model with sentence-transformers and save it again, or correct the wrong file"));
    }
}
