package org.analogyindex.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.encoder.TinyGraph.Feature;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder with a {@link TinyGraph} and mean pooling, so that a vector starts with the mean of its text's ids. */
class ModelFolderTest {
    private static final String POOLING = "1_Pooling/config.json";
    private static final String WHOLE = "config_sentence_transformers.json";
    private static final String TOKENIZER = """
            {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "BertPreTokenizer"},
             "normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true,
                            "strip_accents": null, "lowercase": false},
             "model": {"type": "WordLevel", "unk_token": "?",
                       "vocab": {"?": 0, "tea": 2, "Tea": 4, "téa": 6, "query": 10, "find": 20}}}""";

    @TempDir
    Path root;

    private Path folder;
    private final List<String> notes = new ArrayList<>();

    @BeforeEach
    void model() throws IOException {
        folder = root.resolve("model");
        write(POOLING, "{\"pooling_mode\": \"mean\"}");
        write("tokenizer.json", TOKENIZER);
        graph();
    }

    @Test
    void aGraphsOwnOutputIsUsedAndMayIncludeDenseLayers() throws IOException {
        graph(Feature.OWN_OUTPUT);
        assertThat(encode("tea query")).containsExactly(-2, -1);
        Files.delete(folder.resolve(POOLING));
        write("modules.json", "[{\"type\": \"sentence_transformers.models.Dense\", \"path\": \"2_Dense\"}]");
        assertThat(encode("tea query")).containsExactly(-2, -1);

        write(POOLING, "{\"include_prompt\": false}");
        assertThatThrownBy(() -> open().withPrompt("query ")).hasMessageContaining("include_prompt");
    }

    @Test
    void aDecoderGetsAnEmptyCache() throws IOException {
        graph(Feature.CACHE);
        try (OnnxEncoder encoder = open()) {
            assertThat(encoder.encode(List.of("tea query", "tea find"))).isDeepEqualTo(new float[][] {{6, 1}, {11, 1}});
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tokenizer_config.json | {} | Tea | 4
            tokenizer_config.json | {"tokenizer_class": "BertTokenizer", "do_lower_case": true} | Tea | 2
            tokenizer_config.json | {"tokenizer_class": "BertTokenizerFast", "do_lower_case": false} | Tea | 4
            tokenizer_config.json | {"tokenizer_class": "PreTrainedTokenizerFast", "do_lower_case": true} | Tea | 4
            tokenizer_config.json | {"tokenizer_class": "MPNetTokenizer"} | Téa | 2
            tokenizer_config.json | {"tokenizer_class": "MPNetTokenizer", "strip_accents": false} | Téa | 6
            tokenizer_config.json | {"tokenizer_class": "Qwen2Tokenizer", "add_bos_token": false} | Tea | 4
            config.json | {"model_type": "bert"} | Tea | 2
            sentence_roberta_config.json | {"max_seq_length": 3, "do_lower_case": true} | Tea tea tea find | 2
            sentence_bert_config.json | {"processing_kwargs": {}, "transformer_task": "feature-extraction"} | Tea | 4
            """)
    void settingsAreHonoured(String file, String content, String text, float mean) throws IOException {
        write(file, content);
        assertThat(encode(text)).containsExactly(mean, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            modules.json | [{"type": "sentence_transformers.models.Dense"}] | models.Dense
            modules.json | [{"type": "custom_st.Transformer"}] | custom_st.Transformer
            modules.json | [{ | is not JSON
            1_Pooling/config.json | {} | does not say how its model pools
            1_Pooling/config.json | {"pooling_mode": "attention"} | attention
            1_Pooling/config.json | {"pooling_mode_new": true, "pooling_mode_mean_tokens": true} | pooling_mode_new
            config_sentence_transformers.json | {"default_prompt_name": "query"} | default prompt
            config_sentence_transformers.json | {"model_type": "CrossEncoder"} | model_type=CrossEncoder
            tokenizer_config.json | {"truncation_side": "left"} | truncation on the left
            tokenizer_config.json | {"split_special_tokens": true} | split_special_tokens
            tokenizer_config.json | {"do_lower_case": true} | disagree on do_lower_case
            tokenizer_config.json | {"add_eos_token": true} | disagree on add_eos_token
            tokenizer_config.json | {"tokenizer_class": "LlamaTokenizer"} | disagree on add_bos_token
            tokenizer_config.json | {"added_tokens_decoder": {"30": {"content": "<new>"}}} | <new>
            tokenizer_config.json | {"pad_token": "<pad>"} | <pad>
            special_tokens_map.json | {"additional_special_tokens": [{"content": "<new>"}]} | <new>
            sentence_bert_config.json | {"max_seq_length": 1} | limit of 1
            sentence_bert_config.json | {"processing_kwargs": {"text": {"max_length": 4}}} | processing_kwargs.text
            sentence_bert_config.json | {"modality_config": {"message": {"method": "forward"}}} | modality_config.message
            sentence_bert_config.json | {"tokenizer_args": {"do_lower_case": true}} | tokenizer_args.do_lower_case
            sentence_bert_config.json | {"not_yet_invented": 1} | not_yet_invented
            adapter_config.json | {"peft_type": "LORA"} | peft_type
            tokenizer.json | {} | cannot read the tokenizer.json
            model.onnx | version https://git-lfs.github.com/spec/v1 | git lfs pull
            """)
    void whatCannotBeHonouredIsRefusedByName(String file, String content, String words) throws IOException {
        write(file, content);
        assertThatThrownBy(() -> encode("tea"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void addedTokensAreMatchedAsTheConfigSays() throws IOException {
        write("tokenizer.json", TOKENIZER.replace("[]", """
                [{"id": 2, "content": "tea", "special": false, "normalized": true,
                  "single_word": false, "lstrip": false, "rstrip": false}]"""));
        assertThat(encode("teafind")).containsExactly(11, 1);
        write("tokenizer_config.json", """
                {"added_tokens_decoder": {"2": {"content": "tea", "single_word": true}}}""");
        assertThat(encode("teafind")).containsExactly(0, 1);

        write("config.json", "{\"model_type\": \"bert\"}");
        assertThatThrownBy(this::open).hasMessageContaining("disagree on do_lower_case");
    }

    @Test
    void noBreakSpacesAroundATextAreStripped() throws IOException {
        write("tokenizer.json", """
                {"version": "1.0", "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "tea": 2}}}""");
        assertThat(encode("\u202F tea\u00A0")).containsExactly(2, 1);
    }

    @Test
    void aPromptIsGivenByTextOrNameAndRemembered() throws IOException {
        write(WHOLE, "{\"prompts\": {\"search\": \"find \", \"document\": \"\"}}");
        assertThat(encode(open().withPrompt("query "), "tea")).containsExactly(6, 1);
        assertThat(encode(open().withPrompt(""), "tea")).containsExactly(2, 1);
        assertThat(notes).isEmpty();
        assertThat(encode("tea")).containsExactly(2, 1);
        assertThat(notes).singleElement().asString().contains("none is used: search (\"find \");");
        assertThat(encode(open().withPrompt("document"), "tea")).containsExactly(2, 1);
        assertThat(notes).last().asString().contains("'document' as empty");

        TextEncoder.Identity byName = open().withPrompt("search").identity();
        assertThat(byName.prompt()).contains("find ");
        try (RememberedEncoders encoders = new RememberedEncoders()) {
            assertThat(encoders.of(byName).orElseThrow().encode(List.of("tea"))[0])
                    .containsExactly(11, 1);
        }

        write(WHOLE, "{\"prompts\": {\"search\": \"find \"}, \"default_prompt_name\": \"search\"}");
        assertThat(encode("tea")).containsExactly(11, 1);
        assertThat(encode(open().withPrompt(""), "tea")).containsExactly(2, 1);
        assertThat(open().withPrompt("").identity()).isNotEqualTo(open().identity());
    }

    /** The fingerprints are those that release 0.2.0 gives these folders. */
    @Test
    void anOldSetIsExtendedOnlyIfItsVectorsAreStillTheSame() throws IOException {
        assertThat(open().identity().fingerprint()).isEqualTo("onnx-crc32c:ffaf4d50");
        write("config.json", "{\"model_type\": \"bert\"}");
        assertThat(open().identity().fingerprint()).isNotEqualTo("onnx-crc32c:ffaf4d50");
        Files.delete(folder.resolve("config.json"));
        graph(Feature.OWN_OUTPUT);
        assertThat(open().identity().fingerprint()).isNotEqualTo("onnx-crc32c:4dbbd80a");
    }

    @ParameterizedTest
    @CsvSource({"weights.data", "model.onnx_data", "tokenizer.json", "sentence_bert_config.json"})
    void aRememberedFolderThatHasChangedOrGoneIsRefused(String file) throws IOException {
        graph(Feature.EXTERNAL_WEIGHTS);
        assertThat(encode("tea")).containsExactly(2, 1);
        try (RememberedEncoders encoders = new RememberedEncoders()) {
            TextEncoder remembered = encoders.of(open().identity()).orElseThrow();
            write(file, "{\"max_seq_length\": 9}");
            assertThatThrownBy(() -> remembered.encode(List.of("tea"))).hasMessageContaining("has changed");
            Files.move(folder, root.resolve("elsewhere"));
            assertThatThrownBy(() -> remembered.encode(List.of("tea"))).hasMessageContaining("is gone");
        }
    }

    @Test
    void weightsThatAreMissingOrLinkedElsewhereGetTheirCure() throws IOException {
        graph(Feature.EXTERNAL_WEIGHTS);
        for (String name : List.of("model.onnx", "weights.data")) {
            Path blob = Files.createDirectory(root.resolve("blobs of " + name)).resolve("blob");
            Files.createSymbolicLink(folder.resolve(name), Files.move(folder.resolve(name), blob));
        }
        assertThatThrownBy(() -> encode("tea")).hasMessageContaining("cp -RL");
        Files.delete(folder.resolve("weights.data"));
        assertThatThrownBy(this::open).hasMessageContaining("'weights.data', which its folder lacks");
    }

    private OnnxEncoder open() {
        return OnnxEncoder.open(folder.toString());
    }

    private float[] encode(String text) {
        return encode(open(), text);
    }

    private float[] encode(OnnxEncoder encoder, String text) {
        try (encoder) {
            return encoder.encode(List.of(text), new Progress() {
                @Override
                public void note(String message) {
                    notes.add(message);
                }
            })[0];
        }
    }

    private void graph(Feature... features) throws IOException {
        TinyGraph.write(folder.resolve("model.onnx"), features);
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }
}
