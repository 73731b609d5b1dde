package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.encoder.OnnxEncoder;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.embedding.NearestSentences;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sets that an encoder made, and lookups of sentences that they lack. */
class ModelCommandsTest {
    private static final TextEncoder SUMS =
            texts -> texts.stream().map(FakeEndpoint::vector).toArray(float[][]::new);

    private Workspace work;

    @BeforeEach
    void index(@TempDir Path folder) {
        work = new Workspace(folder);
        work.buildBase();
    }

    @Test
    void aSetRemembersItsModelAndEncodesOnlyWhatIsNew() {
        assertThat(work.ok("vectors", "add", "v", "--model", "minilm").out()).contains("4 of 4", "Model: minilm");
        Path more = work.file("more.txt", List.of("Owls hunt mice.", BASE.get(0)));
        assertThat(work.ok("index", more, "--append").err()).contains("Encoded 1 new sentence for v.");
        assertThat(work.ok("vectors", "add", "v").err()).contains("Encoded 0 new");
        assertThat(work.ok("nearest", "Birds catch rodents.", "--top", 1).out()).endsWith("0.679  Owls hunt mice.\n");
        assertThat(work.ok("solve", "They like tea.", "They like coffee.", "You like hot tea.", "--vectors", "v")
                        .out())
                .contains("i like hot coffee .", "The right answer has rank 1 ")
                .doesNotContain("No vector");

        work.build(List.of(BASE.get(0), "Bats hunt moths."));
        assertThat(work.run("nearest", BASE.get(0)).err()).contains("no vector for 1 of", "analogy vectors add v");
        Run updated = work.ok("vectors", "add", "v", "--keys", work.file("keys.txt", List.of("Tea hot like I.")));
        assertThat(updated.err()).contains("Encoded 2 new");
        assertThat(updated.out()).contains("7 vectors", "2 of 2");
    }

    @Test
    void evaluateGivesAPromptToTheModelThatItNames() {
        assertThat(work.ok("evaluate", "plain=minilm", "asked=minilm", "--prompt", "asked=task=find: ")
                        .err())
                .contains("asked has the prompt \"task=find: \"")
                .doesNotContain("plain has");
        work.run("evaluate", "minilm", "--prompt", "e5=query: ").isRefusedWith("none named e5");
        work.ok("vectors", "add", "v", "--model", "minilm");
        work.run("evaluate", "v", "--prompt", "query: ").isRefusedWith("a stored set keeps its own");
        assertThat(work.ok("vectors", "add", "v", "--prompt", "query: ").err()).contains("Encoded 4 new");
        assertThat(work.ok("vectors", "add", "v").out()).contains("Prompt: \"query: \"");
    }

    @Test
    void theBuiltInModelSaysThatItKnowsOnlyEnglish() {
        assertThat(work.ok("vectors", "add", "v", "--model", "minilm").err()).doesNotContain("English");
        for (List<String> corpus :
                List.of(List.of("私はお茶が好きです。", "明日は雨が降るでしょう。"), List.of("Ich trinke gern heißen Kaffee."))) {
            work.build(corpus);
            assertThat(work.ok("vectors", "add", "v").err()).contains("knows only English");
            assertThat(work.run("nearest", corpus.get(0)).err()).contains("knows only English");
        }
    }

    @Test
    void lookupsAgreeWithTheDefinition() {
        List<String> corpus = IntStream.range(0, 200)
                .mapToObj(i -> "w" + i % 7 + " x" + i % 11 + " y" + i % 13)
                .toList();
        work.build(corpus);
        new EncodedVectors(SUMS).addTo(work.index(), "v", Progress.NONE);
        try (AnalogyIndex index = AnalogyIndex.open(work.index())) {
            for (String text : List.of(corpus.get(5), "w1 x2 unseen")) {
                List<String> expected = new ArrayList<>(corpus);
                expected.sort(Comparator.comparingDouble(other -> -cosine(text, other)));
                assertThat(index.embeddings()
                                .nearest("v", FakeEndpoint.vector(text), 9)
                                .neighbours())
                        .allSatisfy(match -> assertThat((double) match.cosine())
                                .isCloseTo(cosine(text, match.sentence()), within(1e-5)))
                        .extracting(NearestSentences.Match::sentence)
                        .isEqualTo(expected.subList(0, 9));
                expected.remove(text);
                assertThat(index.embeddings().nearest("v", text, 999, SUMS).neighbours())
                        .extracting(NearestSentences.Match::sentence)
                        .isEqualTo(expected);
            }
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aCallerBringsAnEncoderOrVectors() throws IOException {
        new EncodedVectors(SUMS).addTo(work.index(), "v", Progress.NONE);
        try (AnalogyIndex index = AnalogyIndex.open(work.index())) {
            Embeddings sets = index.embeddings();
            Solution solution = index.solve("we like tea .", "we like coffee .", BASE.get(2), SolveOptions.DEFAULT);
            assertThat(sets.compare("v", solution, 1).encoder().missing()).containsExactly(solution.a(), solution.b());
            Nearest encoded = sets.compare("v", solution, 1, SUMS).encoder();
            assertThat(encoded.neighbours()).extracting(Nearest.Neighbour::d).containsExactly(BASE.get(3));
            Map<String, float[]> own = Map.of(
                    solution.a(), FakeEndpoint.vector(solution.a()), solution.b(), FakeEndpoint.vector(solution.b()));
            assertThat(sets.compare("v", solution, 1, own).encoder()).isEqualTo(encoded);
            assertThatThrownBy(() -> sets.nearest("v", new float[3], 1)).hasMessageContaining("3 dimensions");
            assertThatThrownBy(() -> sets.nearest("v", "new", 1, texts -> new float[0][]))
                    .hasMessageContaining("0 vectors");
        }
    }

    @Test
    void anotherModelThanTheSetsIsRefused() throws IOException {
        try (FakeEndpoint endpoint = new FakeEndpoint();
                OnnxEncoder minilm = OnnxEncoder.open("minilm");
                AnalogyIndex index = AnalogyIndex.open(work.index())) {
            work.ok("vectors", "add", "v", "--endpoint", endpoint.url(), "--model", "m");
            assertThatThrownBy(() -> index.embeddings().nearest("v", "new", 1, minilm))
                    .hasMessageContaining("another encoder");
        }
    }

    @Test
    void whereTheNativeLibraryDoesNotLoadOnlyEncodingFails() throws Exception {
        work.ok("vectors", "add", "v", "--model", "minilm");
        assertThat(withoutNativeLibrary("nearest", BASE.get(0)).out()).contains(BASE.get(2));
        withoutNativeLibrary("nearest", "Unseen.").isRefusedWith("cannot load the native libraries");
        Run appended = withoutNativeLibrary("index", work.file("more.txt", List.of("Unseen.")), "--append");
        assertThat(appended.status()).isZero();
        assertThat(appended.err()).contains("The set v is left as it was");
    }

    @Test
    void aDamagedSetIsEncodedAgain() throws IOException {
        work.ok("vectors", "add", "v", "--model", "minilm");
        Path values = work.index().resolve("vectors/v/_0_Lucene90_0.dvd");
        byte[] bytes = Files.readAllBytes(values);
        bytes[bytes.length / 2] ^= 1;
        Files.write(values, bytes);
        assertThat(work.ok("vectors", "add", "v").err()).contains("damaged", "Encoded 4 new");
    }

    @Test
    void badUsageIsRefusedInOneLine() {
        work.run("nearest", "tea").isRefusedWith("no vectors", "--model minilm");
        work.run("nearest").isRefusedWith("one sentence");
        work.run("vectors", "add", "v", "--model", "all-mpnet-base-v2").isRefusedWith("no model folder");
        work.run("vectors", "add", "v", "--model", work.folder()).isRefusedWith("no ONNX export");
        work.run("vectors", "add", "v", "v.npy", "--model", "minilm").isRefusedWith("either");
        work.run("solve", "a", "b", "c", "--endpoint", "x").isRefusedWith("--vectors");
        new EncodedVectors(SUMS).addTo(work.index(), "v", Progress.NONE);
        work.run("nearest", BASE.get(0), "--top", 0).isRefusedWith("1 or more");
        work.run("nearest", "unseen").isRefusedWith("no vector for 'unseen'");
    }

    private Run withoutNativeLibrary(Object... arguments) throws Exception {
        ProcessBuilder child =
                Child.builder(Main.class, List.of("-Donnxruntime.native.path=" + work.folder()), arguments);
        child.command().add("--index=" + work.index());
        return Child.finish(child.start());
    }

    private static double cosine(String one, String other) {
        return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
    }

    private static double dot(String one, String other) {
        float[] x = FakeEndpoint.vector(one);
        float[] y = FakeEndpoint.vector(other);
        return IntStream.range(0, x.length)
                .mapToDouble(k -> (double) x[k] * y[k])
                .sum();
    }
}
