package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
    void aFullLaneRefusesAtOnceAndShutsOutNoOther() throws Exception {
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
                served.get("/api/export/analogies").isFault(504, "out_of_time", null);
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
