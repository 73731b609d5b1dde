package org.analogyindex.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverloadTest {
    /** Its export is far more than sockets can buffer, so one that nobody reads stays under way. */
    private static Path large;

    @BeforeAll
    static void build(@TempDir Path folder) {
        large = Served.index(folder, Served.paradigm(40));
    }

    private static HttpResponse<InputStream> startExport(Served served) {
        return served.send(served.request("/api/export/analogies"), BodyHandlers.ofInputStream());
    }

    @Test
    void aFullPoolRefusesAtOnceAndShutsOutNoOther() throws Exception {
        try (Served served = new Served(large)) {
            List<InputStream> exports = new ArrayList<>();
            while (exports.size() < RequestPool.EXPORT.places) {
                exports.add(startExport(served).body());
            }
            Served.Reply refused = served.get("/api/export/sentences");
            refused.isFault(503, "overloaded", null);
            assertThat(refused.header("Retry-After")).isEqualTo("1");
            served.get("/api/health").ok();
            served.get("/api/find", "sentence", "subject1 verb1").ok();
            served.get("/api/pairs", "edit", "verb1>verb2").ok();

            for (InputStream export : exports) {
                export.close();
            }
            Served.await(() -> served.get("/api/export/sentences").status() == 200);
            assertThat(served.log).isEmpty();
        }
    }

    @Test
    void aQueryThatIsOutOfTimeStopsAndLeavesTheIndexOpen() throws IOException {
        try (Served served = new Served(ServerOptions.of(large).withTimeLimit(Duration.ofNanos(1)))) {
            for (int round = 0; round <= RequestPool.LISTING.places; round++) {
                served.get("/api/find", "sentence", "subject1 verb1").isFault(504, "out_of_time", null);
                served.get("/api/clusters", "all_ratios", true).isFault(504, "out_of_time", null);

                served.post("/api/solve", "[{\"a\":\"x\",\"b\":\"y\",\"c\":\"x z\"}]")
                        .isFault(504, "out_of_time", null);
            }
            assertThat(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream))
                    .noneMatch(frame -> frame.getClassName().startsWith("org.analogyindex.searcher"));
            served.get("/api/stats").ok();
            assertThat(served.log).isEmpty();
        }
    }

    @Test
    void theTimeLimitHoldsForAQueryThatNeverLooksAtIt(@TempDir Path folder) throws IOException {
        Path index = Served.index(folder, Served.paradigm(2));
        new EncodedVectors(texts -> texts.stream()
                        .map(text -> new float[] {1, text.hashCode()})
                        .toArray(float[][]::new))
                .addTo(index, "v", Progress.NONE);
        CompletableFuture<float[][]> stuck = new CompletableFuture<>();
        TextEncoder encoder = texts -> stuck.join();
        try (Served served = new Served(ServerOptions.of(index)
                .withTimeLimit(Duration.ofSeconds(1))
                .withEncoders(maker -> Optional.of(encoder)))) {
            served.get("/api/nearest", "sentence", "unseen", "vectors", "v").isFault(504, "out_of_time", null);
            stuck.complete(new float[][] {{1, 2}});
            Served.await(() -> served.get("/api/nearest", "sentence", "unseen", "vectors", "v")
                            .status()
                    == 200);
            assertThat(served.log).isEmpty();
        }
    }

    @Test
    void anExportHasNoTimeLimit() throws IOException {
        try (Served served = new Served(ServerOptions.of(large).withTimeLimit(Duration.ofNanos(1)))) {
            assertThat(served.get("/api/export/sentences").ok().json()).hasSize(1600);
        }
    }

    @Test
    void anExportStatesItsEndToClientsThatCloseTheConnection() throws IOException {
        String target = "/api/export/sentences?format=csv";
        try (Served served = new Served(large)) {
            assertThat(served.raw(target, "localhost"))
                    .contains("Transfer-Encoding: chunked")
                    .endsWith("\r\n0\r\n\r\n");
            String body = served.get(target).ok().response().body();
            try (Socket socket = ask(served, target, "HTTP/1.0")) {
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .contains("Content-Length: " + body.length() + "\r\n")
                        .endsWith("\r\n\r\n" + body);
            }
        }
    }

    @Test
    void aQueryStopsWhenItsClientHasGone(@TempDir Path folder) throws IOException {
        try (Served served = new Served(ServerOptions.of(oneLargeClass(folder)).withTimeLimit(Duration.ofDays(1)));
                Socket socket = ask(served, "/api/cluster-sizes?all_ratios=true", "HTTP/1.1")) {
            socket.shutdownOutput();
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("the query was stopped");
            assertThat(served.log).isEmpty();
        }
    }

    @Test
    void listingsShareOneMemoryBudgetAndItsLackIsNotTheClientsFault(@TempDir Path folder) throws IOException {
        try (Served served = new Served(oneLargeClass(folder))) {
            Heap.Reservation others = new Heap.Reservation();
            try {
                assertThat(Stream.generate(() -> others.tryAdd(1 << 20))
                                .takeWhile(granted -> granted)
                                .count())
                        .isPositive();
                served.get("/api/clusters", "edit", "tea>coffee").isFault(503, "out_of_memory", null);
                assertThatThrownBy(() -> served.get("/api/export/clusters", "edit", "tea>coffee"))
                        .as("an export that fails after its first cluster")
                        .isInstanceOf(UncheckedIOException.class);
                assertThat(served.log).hasSize(2).allMatch(line -> line.contains("needs more memory"));
            } finally {
                others.close();
            }
            assertThat(served.get("/api/export/clusters", "edit", "tea>coffee")
                            .ok()
                            .json())
                    .hasSize(1);
        }
    }

    /** One pair is in no analogy, so it takes memory to find that the first cluster is the only one. */
    private static Path oneLargeClass(Path folder) {
        return Served.index(
                folder,
                Stream.concat(
                                IntStream.range(0, 6000)
                                        .mapToObj(i -> "word" + i / 2 + " likes " + (i % 2 == 0 ? "tea" : "coffee")),
                                Stream.of("tea likes tea", "coffee likes tea"))
                        .toList());
    }

    private static Socket ask(Served served, String target, String protocol) throws IOException {
        Socket socket =
                new Socket(served.server.url().getHost(), served.server.url().getPort());
        socket.getOutputStream()
                .write(("GET " + target + " " + protocol + "\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    @Test
    void anExportThatIsCutOffByAShutdownDoesNotLookWhole() throws Exception {
        Served served = new Served(large);
        try (InputStream export = startExport(served).body()) {
            CompletableFuture<Void> closing = CompletableFuture.runAsync(() -> {
                try {
                    served.close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            Served.await(() -> served.get("/api/health").status() == 503);
            closing.join();
            assertThatThrownBy(() -> export.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
            assertThat(served.log).isEmpty();
        }
    }
}
