package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.cli.FakeEndpoint.Fault;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.Progress;
import org.analogyindex.encoder.EndpointEncoder;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointTest {
    private static final String KEY = "sk-very-secret";
    private static final String UNSEEN = "i like cold tea .";

    private Workspace work;
    private FakeEndpoint endpoint;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        work.buildBase();
        endpoint = new FakeEndpoint();
    }

    @AfterEach
    void stop() {
        endpoint.close();
    }

    @Test
    void repliesAreMatchedByIndexAndPassingFailuresAreTriedAgain() {
        List<Fault> faults = List.of(new Fault(429, "{}"), new Fault(503, "busy"), new Fault(0, ""));
        endpoint.faults = request -> request < faults.size() ? faults.get(request) : null;
        assertThat(EndpointEncoder.of(endpoint.url(), "m").withBatchSize(3).encode(BASE))
                .isDeepEqualTo(BASE.stream().map(FakeEndpoint::vector).toArray(float[][]::new));
        assertThat(endpoint.requests).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", "/v1", "/v1/embeddings/"})
    void aShortUrlIsCompleted(String path) {
        EndpointEncoder.of(endpoint.url().replace("/v1/embeddings", path), "m")
                .withKey("")
                .encode(BASE);
        assertThat(endpoint.requests).containsExactly("/v1/embeddings m null");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailedJobGoesOnFromItsLastWholeRow(boolean torn) throws IOException {
        endpoint.faults = request -> request < 2 ? null : new Fault(500, "{\"error\": {\"message\": \"on fire\"}}");
        Run failed = add("--batch-size", 1, "--concurrency", 1);
        assertThat(failed.status()).isEqualTo(2);
        assertThat(failed.err()).contains("2 new vectors are saved", "500 (on fire)");
        assertThat(work.ok("vectors", "list").out()).isEmpty();
        work.ok("verify");
        if (torn) {
            byte[] whole = Files.readAllBytes(journals().get(0));
            Files.write(journals().get(0), Arrays.copyOf(whole, whole.length - 5));
        }

        endpoint.faults = request -> null;
        endpoint.encoded.clear();
        assertThat(add().out()).contains("4 of 4");
        assertThat(endpoint.encoded).isEqualTo(BASE.subList(torn ? 1 : 2, 4));
        assertThat(journals()).isEmpty();
        assertThat(work.ok("solve", BASE.get(0), BASE.get(1), BASE.get(2), "--vectors", "v")
                        .out())
                .contains("rank 1 with A, B and C excluded, and 1 with them allowed");
    }

    @Test
    void requestsGoSeveralAtATimeAndAloneAfterARetry() {
        List<String> texts = IntStream.range(0, 11).mapToObj(i -> "text " + i).toList();
        Phaser together = new Phaser(4);
        endpoint.faults = request -> {
            if (request >= 3 && request < 7) { // After one request and then two, none is answered until four have come.
                together.arriveAndAwaitAdvance();
            }
            return request == 8 ? new Fault(503, "busy") : null;
        };
        EndpointEncoder encoder = EndpointEncoder.of(endpoint.url(), "m").withBatchSize(1);
        assertThat(encoder.encode(texts))
                .isDeepEqualTo(texts.stream().map(FakeEndpoint::vector).toArray(float[][]::new));
        assertThat(endpoint.encoded).containsExactlyInAnyOrderElementsOf(texts);
        assertThat(encoder.batchSize()).isOne();
    }

    @Test
    void anotherModelUsesNeitherTheSetNorTheJournal() {
        endpoint.faults = request -> request == 1 ? new Fault(400, "{}") : null;
        add("--batch-size", 1);
        for (String model : List.of("second", "third")) {
            endpoint.encoded.clear();
            work.ok("vectors", "add", "v", "--endpoint", endpoint.url(), "--model", model);
            assertThat(endpoint.encoded).isEqualTo(BASE);
        }
    }

    @Test
    void aStoredEndpointIsCalledOnlyWhenItIsNamedAgain() {
        add();
        endpoint.requests.clear();
        endpoint.encoded.clear();
        Run solved = work.run("solve", BASE.get(0), BASE.get(1), UNSEEN, "--vectors", "v");
        assertThat(solved.status()).isEqualTo(1);
        assertThat(solved.err()).contains("--endpoint", endpoint.url());
        work.run("nearest", UNSEEN).isRefusedWith("--endpoint", endpoint.url());
        work.run("nearest", UNSEEN, "--endpoint", endpoint.url().replace("/v1", "/v2"))
                .isRefusedWith("not made by");
        work.run("vectors", "add", "v").isRefusedWith("--endpoint " + endpoint.url());
        assertThat(work.ok("index", work.file("more.txt", List.of("owls hunt mice .")), "--append")
                        .err())
                .contains("vectors add v --endpoint " + endpoint.url());
        assertThat(endpoint.requests).isEmpty();

        work.ok("vectors", "add", "v", "--endpoint", endpoint.url());
        assertThat(work.ok("nearest", "owls hunt bats .", "--endpoint", endpoint.url(), "--format", "tsv")
                        .lines())
                .hasSize(5)
                .first()
                .asString()
                .startsWith("owls hunt bats .\towls hunt mice .\t0.");
        assertThat(endpoint.encoded).containsExactly("owls hunt mice .", "owls hunt bats .");
    }

    @Test
    void theKeyComesFromTheEnvironmentAndIsNeitherStoredNorShown() throws Exception {
        ProcessBuilder child = Child.builder(
                Main.class,
                List.of(),
                "vectors",
                "add",
                "v",
                "--endpoint",
                endpoint.url() + "?token=" + KEY,
                "--model",
                "m",
                "-i",
                work.index());
        child.environment().put("ANALOGY_API_KEY", KEY + "\n");
        Run run = Child.finish(child.start());
        assertThat(endpoint.requests).containsExactly("/v1/embeddings?token=" + KEY + " m Bearer " + KEY);
        assertThat(run.out() + run.err()).contains("4 of 4").doesNotContain(KEY);
        try (Stream<Path> files = Files.walk(work.index())) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file ->
                            assertThat(Files.readString(file, ISO_8859_1)).doesNotContain(KEY));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\"index\": 0, ", "\"index\": null, "})
    void aReplyWithNoUsefulIndexIsTakenInItsOrder(String index) {
        String body = "{\"data\": [{" + index + "\"embedding\": [1]}, {" + index + "\"embedding\": [2]}]}";
        endpoint.faults = request -> new Fault(200, body);
        assertThat(EndpointEncoder.of(endpoint.url(), "m").encode(BASE.subList(0, 2)))
                .isDeepEqualTo(new float[][] {{1}, {2}});
    }

    @ParameterizedTest
    @CsvSource({"413, no", "400, The maximum context length is 8 tokens", "500, input is too large to process"})
    void aSentenceThatIsTooLongIsNamedAndTheJobGoesOn(int status, String message) {
        work.build(Stream.concat(Stream.of("very ".repeat(30) + "long ."), BASE.stream())
                .toList());
        endpoint.tooLong = new Fault(status, "{\"error\": \"" + message + "\"}");
        endpoint.mostCharacters = 1;
        assertThat(add().err()).contains("every sentence was refused");
        endpoint.mostCharacters = 40;
        for (int encoded : new int[] {4, 0}) {
            Run run = add();
            assertThat(run.status()).isZero();
            assertThat(run.out()).contains("4 of 5");
            assertThat(run.err()).contains("No vector for 'very very", message, "Left out 1 ", "Encoded " + encoded);
        }
        assertThat(endpoint.encoded).isEqualTo(BASE);
    }

    @Test
    void aPromptIsRememberedAndNeverMixedWithAnother() {
        assertThat(add("--prompt", "query: ").out()).contains("Prompt: \"query: \"");
        assertThat(endpoint.encoded).hasSize(4).allMatch(text -> text.startsWith("query: i like"));
        endpoint.encoded.clear();
        work.ok("vectors", "add", "v", "--endpoint", endpoint.url());
        work.ok("nearest", UNSEEN, "--endpoint", endpoint.url());
        assertThat(endpoint.encoded).containsExactly("query: " + UNSEEN);
        assertThat(add().err()).contains("Replaced the set", "Encoded 4 new");
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (FakeEndpoint other = new FakeEndpoint()) {
            endpoint.faults = request -> new Fault(307, "{}", Map.of("Location", other.url()));
            add().isRefusedWith("307", "not followed");
            assertThat(other.requests).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {"error": {"message": "wrong key sk-very-***"}} | check the key in ANALOGY_API_KEY
            400 | {"detail": "bad header Bearer sk-very-secret"} | 400 (bad header Bearer …)
            200 | sk-very-secret | no list 'data'
            200 | {"data": [{"index": 0, "embedding": [1]}]} | 1 vectors for 2 texts
            200 | {"data": [{"index": 1, "embedding": [1]}, {"index": 1, "embedding": [1]}]} | repeated
            200 | {"data": [{"index": 2, "embedding": [1]}, {"index": 1, "embedding": [1]}]} | out of range
            200 | {"data": [{"embedding": [1]}, {"index": 1, "embedding": [null]}]} | not a list of numbers
            200 | {"data": [{"embedding": [1]}, {"index": 1, "embedding": [1, 2]}]} | 2 dimensions
            200 | {"data": [{"embedding": [1]}, {"index": 1, "embedding": [0]}]} | 'i like coffee .' is all zero
            200 | {"data": [{"embedding": [1]}, {"index": 1, "embedding": [1e99]}]} | infinity
            """)
    void aBadReplyIsRefusedAtOnceWithoutTheKey(int status, String body, String words) {
        endpoint.faults = request -> new Fault(status, body);
        EncodedVectors job = new EncodedVectors(
                EndpointEncoder.of(endpoint.url(), "m").withKey(KEY).withBatchSize(2));
        assertThatThrownBy(() -> job.addTo(work.index(), "v", Progress.NONE))
                .isInstanceOf(AnalogyException.class)
                .hasMessageContaining(words)
                .hasMessageNotContaining("sk-very");
        assertThat(endpoint.requests).hasSize(1);
    }

    @Test
    void badUsageIsRefusedInOneLine() {
        work.run("vectors", "add", "v", "--endpoint", endpoint.url()).isRefusedWith("needs --model");
        work.run("vectors", "add", "v", "--endpoint", "127.0.0.1", "--model", "m")
                .isRefusedWith("no HTTP URL");
        work.run("vectors", "add", "v", "--endpoint", endpoint.url().replace("//", "//me:pw@"), "--model", "m")
                .isRefusedWith("password");
        add("--batch-size", 0).isRefusedWith("--batch-size must be 1 or more");
        endpoint.faults = request -> new Fault(429, "{}", Map.of("Retry-After", "3600"));
        add().isRefusedWith("a wait of 3600 s");
    }

    private Run add(Object... options) {
        return work.run(Stream.concat(
                        Stream.of("vectors", "add", "v", "--endpoint", endpoint.url(), "--model", "m"),
                        Stream.of(options))
                .toArray());
    }

    private List<Path> journals() throws IOException {
        try (Stream<Path> files = Files.list(work.index().resolve("vectors/v"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("unfinished"))
                    .toList();
        }
    }
}
