package org.analogyindex.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.platform.Fp16Conversions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected numbers are from Python's onnxruntime and tokenizers, pooled with NumPy. */
class OnnxEncoderTest {
    private static final String TEXT = "Zoë likes 😀 tea, 茶 and coffee.";
    private static final String POOLING = "1_Pooling/config.json";
    private static final String MINILM = "all-minilm-l6-v2";
    private static final String MODULES = """
            [{"path": "", "type": "sentence_transformers.models.Transformer"},
             {"path": "1_Pooling", "type": "sentence_transformers.models.Pooling"},
             {"path": "2_Normalize", "type": "sentence_transformers.models.Normalize"}]""";

    @TempDir
    Path folder;

    @Test
    void miniLmGivesThePublishedVectors() throws IOException {
        List<String> texts = TestData.lines("corpora/tatoeba/en-small.tok.txt");
        byte[] npy = Files.readAllBytes(TestData.file("embeddings/en-small.minilm.npy"));
        ShortBuffer halves = ByteBuffer.wrap(npy)
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(npy.length - 2 * 384 * texts.size())
                .asShortBuffer();
        try (OnnxEncoder minilm = OnnxEncoder.open("minilm")) {
            for (float[] ours : minilm.encode(texts)) {
                double product = 0;
                double squares = 0;
                for (float value : ours) {
                    float theirs = Fp16Conversions.fp16ToFloat(halves.get());
                    product += value * theirs;
                    squares += theirs * theirs;
                }
                assertThat(product / Math.sqrt(squares)).isBetween(0.999, 1.00001);
            }
        }
        assertThat(halves.hasRemaining()).isFalse();
    }

    @Test
    void aLongTextIsCutOffAndOddOnesAreEncoded() {
        String first = "tea ".repeat(254);
        try (OnnxEncoder minilm = OnnxEncoder.open("minilm")) {
            float[][] vectors = minilm.encode(List.of(TEXT, first, first + "and coffee ".repeat(300), "", "\0\uD800"));
            assertStartsWith(vectors[0], -0.0609f, -0.0708f, 0.1043f);
            assertThat(vectors[2]).containsExactly(vectors[1], within(1e-6f));
            assertThat(vectors).hasDimensions(5, 384);
        }
    }

    @Test
    void aFolderWithClsPoolingGetsThatAndNotTheMean() throws IOException {
        model(MINILM);
        write("modules.json", MODULES);
        write(POOLING, "{\"pooling_mode_cls_token\": true, \"pooling_mode_mean_tokens\": false}");
        assertStartsWith(encode(TEXT), -0.0446f, -0.0186f, 0.0691f);
    }

    @Test
    void severalPoolingsAreJoinedAndLeftAtTheirLength() throws IOException {
        model(MINILM);
        write(POOLING, """
                {"pooling_mode": ["cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken"]}""");
        float[] joined = encode(TEXT);
        assertThat(IntStream.range(0, 6).mapToDouble(i -> joined[384 * i]).toArray())
                .containsExactly(new double[] {-0.3562, -0.0366, -0.3385, -1.1228, -0.2772, -0.157}, within(2e-4));
    }

    @Test
    void thePromptAndTheLimitsAreHonoured() throws IOException {
        model(MINILM);
        write("modules.json", MODULES);
        write(POOLING, "{\"pooling_mode\": \"mean\", \"include_prompt\": false}");
        write("sentence_bert_config.json", "{\"max_seq_length\": 8}");
        write("config_sentence_transformers.json", """
                {"prompts": {"query": "query: ", "other": "x"}, "default_prompt_name": "query", "truncate_dim": 3}""");
        assertThat(encode(TEXT)).containsExactly(new float[] {-0.0742f, -0.0855f, 0.0988f}, within(2e-4f));
    }

    @Test
    void aQuantisedModelsVectorsDoNotDependOnTheBatch() throws IOException {
        model("e5-small-v2-q");
        write(POOLING, "{\"pooling_mode\": \"mean\"}");
        List<String> texts = List.of("I like tea.", "Owls hunt mice?", "He left early!", "We sell old red cars.");
        try (OnnxEncoder e5 = OnnxEncoder.open(folder.toString())) {
            assertThat(e5.encode(texts))
                    .isDeepEqualTo(texts.stream()
                            .map(text -> e5.encode(List.of(text))[0])
                            .toArray(float[][]::new));
        }
    }

    @Test
    void aRunLeavesNoTemporaryFolder() throws Exception {
        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        OneEncoding.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(run.waitFor()).as(output).isZero();
        assertThat(folder).isEmptyDirectory();
    }

    static final class OneEncoding {
        public static void main(String[] args) {
            try (OnnxEncoder minilm = OnnxEncoder.open("minilm")) {
                minilm.encode(List.of(TEXT));
            }
        }

        private OneEncoding() {}
    }

    @Test
    void aClosedEncoderRefusesToRun() {
        OnnxEncoder minilm = OnnxEncoder.open("minilm");
        minilm.close();
        assertThatThrownBy(() -> minilm.encode(List.of(TEXT))).isInstanceOf(IllegalStateException.class);
    }

    private static void assertStartsWith(float[] vector, float... start) {
        assertThat(Arrays.copyOf(vector, start.length)).containsExactly(start, within(2e-4f));
    }

    private float[] encode(String text) {
        try (OnnxEncoder encoder = OnnxEncoder.open(folder.toString())) {
            return encoder.encode(List.of(text))[0];
        }
    }

    private void model(String name) throws IOException {
        copy(name + ".onnx", "model.onnx");
        copy(name + "-tokenizer.json", "tokenizer.json");
    }

    private void copy(String resource, String file) throws IOException {
        try (InputStream in = OnnxEncoderTest.class.getResourceAsStream("/" + resource)) {
            Files.copy(in, folder.resolve(file));
        }
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }
}
