package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.server.AnalogyServer;
import org.analogyindex.server.ServerOptions;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After one bit of an index is flipped, each command and each reply is right, or a refusal that names the damage. */
class BitFlipTest {
    /** Each file gets about two. */
    private static final int FLIPS = 72;

    private static final List<String> URLS = List.of(
            "/api/stats",
            "/api/find?sentence=subject0+verb0",
            "/api/solve?a=subject0+verb0&b=subject0+verb1&c=subject1+verb0",
            "/api/solve?a=subject0+verb0&b=subject0+verb1&c=subject1+verb0&vectors=v",
            "/api/clusters",
            "/api/grids",
            "/api/pairs?adds=verb1",
            "/api/edits",
            "/api/nearest?sentence=subject0+verb0&vectors=v",
            "/api/export/analogies");

    @TempDir
    Path folder;

    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void damageIsRefusedOrHarmless() throws Exception {
        Random random = new Random(1);
        Workspace work = new Workspace(folder);
        List<String> lines = IntStream.range(0, 16)
                .mapToObj(i -> "subject" + i / 4 + " verb" + i % 4)
                .toList();
        work.build(lines);
        Path vectors = work.file(
                "v.txt",
                lines.stream()
                        .map(line -> line
                                + random.ints(8, 1, 99).mapToObj(x -> " " + x).collect(Collectors.joining()))
                        .toList());
        work.ok("vectors", "add", "v", vectors);
        Path whole = Files.createDirectory(folder.resolve("whole"));
        PathUtils.copyDirectory(work.index(), whole);
        Path dataset = folder.resolve("dataset");
        List<List<Object>> commands = List.of(
                List.of("stats"),
                List.of("solve", lines.get(0), lines.get(1), lines.get(4)),
                List.of("check", lines.get(0), lines.get(1), lines.get(4), lines.get(5)),
                List.of("find", lines.get(0)),
                List.of("find", "subject0 verb0 verb1"),
                List.of("export", "analogies"),
                List.of("export", "sentences"),
                List.of("clusters"),
                List.of("grids"),
                List.of("pairs", "--edit", "verb0>*"),
                List.of("pairs", "--adds", "verb1"),
                List.of("edits"),
                List.of("nearest", lines.get(0), "--vectors", "v"),
                List.of(
                        "check",
                        "--batch",
                        work.file(
                                "check.tsv",
                                List.of("subject0 verb0\tsubject0 verb1\tsubject1 verb0\tsubject1 verb1"))),
                List.of("find", "--batch", work.file("find.txt", lines)),
                List.of(
                        "solve",
                        "--batch",
                        work.file("solve.tsv", List.of("subject0 verb0\tsubject0 verb1\tsubject1 verb0"))),
                List.of("solve", lines.get(0), lines.get(1), lines.get(4), "--vectors", "v"),
                List.of("vectors", "list"),
                List.of("evaluate", "v"),
                List.of("dataset", "-o", dataset, "--held-out", 0),
                List.of("vectors", "add", "w", vectors),
                List.of("index", "--append", work.file("more.txt", List.of("subject4 verb0", "subject4 verb1"))));
        List<String> rightReplies = new ArrayList<>();
        for (HttpResponse<String> reply : replies(work.index())) {
            assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
            rightReplies.add(reply.body());
        }
        List<Run> rightRuns =
                commands.stream().map(command -> run(work, command)).toList();
        assertThat(rightRuns)
                .allSatisfy(run -> assertThat(run.status()).as(run.err()).isLessThan(2));

        List<Path> files = luceneFiles(whole);
        for (int flip = 0; flip < FLIPS; flip++) {
            PathUtils.deleteDirectory(work.index());
            PathUtils.copyDirectory(whole, Files.createDirectory(work.index()));
            Path file = work.index().resolve(files.get(flip % files.size()));
            byte[] bytes = Files.readAllBytes(file);
            int bit = random.nextInt(8 * bytes.length);
            bytes[bit / 8] ^= (byte) (1 << bit % 8);
            Files.write(file, bytes);
            String place = "bit " + bit + " of " + file;

            Run verify = work.run("verify");
            assertThat(verify.status()).as(place).isEqualTo(2);
            assertThat(verify.err()).as(place).contains("damaged");
            checkServer(work.index(), rightReplies, place);
            for (int i = 0; i < commands.size(); i++) {
                Run run = run(work, commands.get(i));
                String what = commands.get(i) + " at " + place + ": " + run.err();
                if (run.status() == rightRuns.get(i).status()) {
                    assertThat(run.out()).as(what).isEqualTo(rightRuns.get(i).out());
                } else {
                    assertThat(run.status()).as(what).isEqualTo(2);
                    assertThat(run.err())
                            .as(what)
                            .hasLineCount(1)
                            .contains("damaged")
                            .doesNotContain("Exception");
                }
            }
            if (file.startsWith(work.index().resolve("vectors"))) {
                work.ok("vectors", "add", "v", vectors);
                work.ok("verify");
            }
        }
    }

    private void checkServer(Path index, List<String> right, String place) throws Exception {
        try {
            List<HttpResponse<String>> replies = replies(index);
            for (int i = 0; i < replies.size(); i++) {
                if (replies.get(i).statusCode() == 200) {
                    assertThat(replies.get(i).body()).as(place).isEqualTo(right.get(i));
                } else {
                    assertThat(replies.get(i).body()).as(place).contains("damaged");
                }
            }
        } catch (DamagedIndexException refusedToStart) {
            assertThat(place).contains("sentences");
        }
    }

    private List<HttpResponse<String>> replies(Path index) throws Exception {
        List<HttpResponse<String>> replies = new ArrayList<>();
        try (AnalogyServer server = AnalogyServer.start(ServerOptions.of(index).withPort(0), line -> {})) {
            for (String url : URLS) {
                HttpRequest request =
                        HttpRequest.newBuilder(server.url().resolve(url)).build();
                replies.add(client.send(request, HttpResponse.BodyHandlers.ofString()));
            }
        }
        return replies;
    }

    private static Run run(Workspace work, List<Object> command) {
        return work.run(
                Stream.concat(command.stream(), Stream.of("--format", "tsv")).toArray());
    }

    /** All files but the empty locks and the marker, whose text is never read. */
    private static List<Path> luceneFiles(Path index) throws IOException {
        try (Stream<Path> paths = Files.walk(index)) {
            return paths.filter(
                            path -> Files.isRegularFile(path) && path.toFile().length() > 0)
                    .map(index::relativize)
                    .filter(path -> path.getNameCount() > 1)
                    .sorted()
                    .toList();
        }
    }
}
