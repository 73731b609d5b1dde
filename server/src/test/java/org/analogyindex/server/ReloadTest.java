package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.testing.TestData;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    @TempDir
    Path folder;

    private static JsonNode stats(Served served) {
        return served.get("/api/stats").ok().json();
    }

    @Test
    void aRebuildWithAnotherSchemeFailsNoRequest() throws Exception {
        List<String> lines = List.of("walk", "walked", "talk", "talked");
        try (Served served = new Served(Served.index(folder, lines))) {
            AtomicBoolean done = new AtomicBoolean();
            Map<String, Integer> totals = new ConcurrentHashMap<>();
            CompletableFuture<Void> load = CompletableFuture.runAsync(() -> {
                while (!done.get()) {
                    Served.Reply reply =
                            served.get("/api/find", "sentence", "walk").ok();
                    int total = reply.json().get("total").asInt();
                    assertThat(reply.json().get("indexed").asBoolean()).isTrue();
                    assertThat(totals.computeIfAbsent(reply.header(ApiRequest.COMMIT_HEADER), id -> total))
                            .isEqualTo(total);
                }
            });
            try {
                for (Scheme scheme : List.of(Scheme.CHAR, Scheme.WORD, Scheme.CHAR)) {
                    Served.index(folder, lines, BuildOptions.DEFAULT.withScheme(scheme));
                    Served.await(() -> stats(served).get("scheme").asText().equals(scheme.toString()));
                    String commit = served.get("/api/stats").header(ApiRequest.COMMIT_HEADER);
                    Served.await(() -> totals.containsKey(commit) || load.isDone());
                    assertThat(totals).containsEntry(commit, scheme == Scheme.CHAR ? 1 : 0);
                }
            } finally {
                done.set(true);
                load.join();
            }
        }
    }

    @Test
    void aFolderThatIsDeletedIsServedUntilItIsBuiltAnew() throws Exception {
        Path index = Served.index(folder.resolve("index"), TestData.BASE);
        try (Served served = new Served(index)) {
            IOUtils.rm(index);
            Served.await(() -> !served.log.isEmpty());
            assertThat(served.log.get(0)).startsWith("Still serving the last build of index");
            assertThat(served.get("/api/find", "sentence", "i like tea .")
                            .ok()
                            .json()
                            .get("total")
                            .asInt())
                    .isOne();

            // As many sentences as before, in a commit with the same version and the same file names.
            Served.index(index, List.of("a", "b", "c", "d"));
            Served.await(() -> stats(served).get("analogies").asInt() == 0);
        }
    }

    @Test
    void aDamagedCommitIsNeverServed() throws Exception {
        Path damaged = Served.index(folder.resolve("damaged"), Served.paradigm(12));
        try (Stream<Path> files = Files.walk(damaged)) {
            Path largest = files.filter(Files::isRegularFile)
                    .max(Comparator.comparingLong(file -> file.toFile().length()))
                    .orElseThrow();
            byte[] bytes = Files.readAllBytes(largest);
            bytes[bytes.length / 2] ^= 1;
            Files.write(largest, bytes);
        }
        assertThatThrownBy(() -> new Served(damaged)).isInstanceOf(DamagedIndexException.class);

        Path index =
                Files.createSymbolicLink(folder.resolve("index"), Served.index(folder.resolve("whole"), TestData.BASE));
        try (Served served = new Served(index)) {
            Files.move(
                    Files.createSymbolicLink(folder.resolve("next"), damaged), index, StandardCopyOption.ATOMIC_MOVE);
            Served.await(() -> !served.log.isEmpty());
            assertThat(served.log.get(0)).startsWith("Still serving").contains("damaged");
            assertThat(stats(served).get("sentences").asInt()).isEqualTo(4);
        }
    }

    @Test
    void anExportReadsOneCommitToItsEnd() throws Exception {
        try (Served served = new Served(Served.index(folder, Served.paradigm(40)));
                InputStream export = served.send(
                                served.request("/api/export/analogies?format=tsv"), BodyHandlers.ofInputStream())
                        .body()) {
            Served.index(folder, TestData.BASE);
            Served.await(() -> stats(served).get("sentences").asInt() == 4);
            assertThat(new String(export.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .count())
                    .isEqualTo(780 * 780);
        }
    }

    @Test
    void aCommitClosesWithItsLastHolder() throws IOException {
        LiveIndex live = new LiveIndex(Served.index(folder, TestData.BASE), "index");
        ServedCommit held = live.acquire();
        Served.index(folder, List.of("a"));
        live.maybeRefreshBlocking();
        live.close();
        assertThat(held.index().find("i like tea .").total()).isOne();
        held.release();
        assertThatThrownBy(StoredIndex.of(held.index()).store().reader()::leaves)
                .isInstanceOf(AlreadyClosedException.class);
    }
}
