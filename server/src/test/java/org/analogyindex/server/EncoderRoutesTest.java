package org.analogyindex.server;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.searcher.internal.output.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lookups of sentences that a set lacks, on a server that can run its encoder and on one that cannot. */
class EncoderRoutesTest {
    private static final TextEncoder SUMS =
            texts -> texts.stream().map(EncoderRoutesTest::sum).toArray(float[][]::new);
    private static final String A = "we like tea .";
    private static final String B = "we like coffee .";

    private static Served running;
    private static Served plain;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path index = Served.index(folder.resolve("index"), BASE);
        new EncodedVectors(SUMS).addTo(index, "v", Progress.NONE);
        running = new Served(ServerOptions.of(index).withEncoders(identity -> Optional.of(SUMS)));
        plain = new Served(index);
    }

    @AfterAll
    static void stop() throws IOException {
        running.close();
        plain.close();
    }

    @Test
    void ownVectorsGiveWhatTheEncoderWould() throws IOException {
        JsonNode encoded = running.get("/api/solve", "a", A, "b", B, "c", BASE.get(2), "vectors", "v")
                .ok()
                .json();
        assertThat(encoded.at("/encoder/neighbours/0/d").asText()).isEqualTo(BASE.get(3));
        assertThat(plain.get("/api/solve", "a", A, "b", B, "c", BASE.get(2), "vectors", "v")
                        .json()
                        .at("/encoder/missing"))
                .extracting(JsonNode::asText)
                .containsExactly(A, B);
        Map<String, Object> question =
                Map.of("a", A, "b", B, "c", BASE.get(2), "own_vectors", Map.of(A, sum(A), B, sum(B)));
        assertThat(plain.post("/api/solve?vectors=v", json(question))
                        .ok()
                        .json()
                        .get(0))
                .isEqualTo(encoded);
    }

    @Test
    void nearestTakesASentenceOrAVector() throws IOException {
        JsonNode found =
                running.get("/api/nearest", "sentence", A, "vectors", "v").ok().json();
        assertThat(found.at("/neighbours/0/sentence").asText()).isEqualTo(BASE.get(0));
        assertThat(plain.post("/api/nearest?vectors=v", json(Map.of("vector", sum(A))))
                        .ok()
                        .json()
                        .at("/0/neighbours"))
                .isEqualTo(found.get("neighbours"));
        plain.get("/api/nearest", "sentence", A, "vectors", "v").isFault(400, "bad_parameter", "sentence");
    }

    @Test
    void badVectorsAreRefused() throws IOException {
        plain.post("/api/nearest?vectors=v", "[{\"vector\": [1, \"2\"]}]").isFault(400, "bad_body", "[0].vector");
        plain.post("/api/nearest?vectors=v", "[{}]").isFault(400, "bad_body", "[0].sentence");
        plain.post("/api/nearest?vectors=v", "[{\"vector\": [1, 2]}]").isFault(400, "bad_request", null);
        plain.post("/api/nearest?vectors=v", json(Map.of("vector", new float[32])))
                .isFault(400, "bad_request", null);
        plain.post("/api/solve?vectors=v", json(Map.of("a", A, "b", B, "c", A, "own_vectors", List.of(1))))
                .isFault(400, "bad_body", "[0].own_vectors");
    }

    @Test
    void thePageListsTheNearestSentences() {
        Browser browser = Browser.shared();
        browser.open(running, "view", "nearest", "sentence", A);
        assertThat(browser.texts(".answers li a")).hasSize(4).first().isEqualTo(BASE.get(0));
        browser.open(plain, "view", "nearest", "sentence", A);
        assertThat(browser.text(".error")).contains("no vector", A);
        assertThat(browser.errors()).isEmpty();
        browser.leave();
    }

    private static String json(Object item) throws IOException {
        return Json.MAPPER.writeValueAsString(List.of(item));
    }

    private static float[] sum(String text) {
        float[] sum = new float[32];
        for (String word : text.split(" ", -1)) {
            Random random = new Random(word.hashCode());
            for (int k = 0; k < sum.length; k++) {
                sum[k] += (float) random.nextGaussian();
            }
        }
        return sum;
    }
}
