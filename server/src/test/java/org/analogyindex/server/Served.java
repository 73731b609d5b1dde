package org.analogyindex.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.result.Sentence;

/** A server on a free port of loopback, and a client of it. */
final class Served implements AutoCloseable {
    static final Path SAMPLE = Path.of("..", "index-data", "sample", "en.txt");

    final List<String> log = new CopyOnWriteArrayList<>();
    final AnalogyServer server;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** A whole response. */
    record Reply(HttpResponse<String> response) {
        int status() {
            return response.statusCode();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        JsonNode json() {
            return parse(response.body());
        }

        Reply ok() {
            assertThat(status()).as(response.body()).isEqualTo(200);
            return this;
        }

        void isFault(int status, String code, String parameter) {
            assertThat(status()).as(response.body()).isEqualTo(status);
            JsonNode error = json().get("error");
            assertThat(error.get("code").textValue()).isEqualTo(code);
            assertThat(error.get("parameter").textValue()).isEqualTo(parameter);
            assertThat(error.get("message").textValue()).isNotBlank().doesNotContain("Exception");
            assertThat(error.get("cure").textValue()).isNotBlank();
        }
    }

    Served(ServerOptions options) throws IOException {
        server = AnalogyServer.start(options.withPort(0), log::add);
    }

    Served(Path... indexes) throws IOException {
        this(ServerOptions.of(indexes));
    }

    static Path index(Path folder, List<String> lines) {
        return index(folder, lines, BuildOptions.DEFAULT);
    }

    static Path index(Path folder, List<String> lines, BuildOptions options) {
        new IndexBuilder(options).build(RawCorpus.of(lines), folder);
        return folder;
    }

    static Path sample(Path folder) {
        new IndexBuilder(BuildOptions.DEFAULT).build(SAMPLE, folder);
        return folder;
    }

    /** Gives each sentence the sum of a random vector for each of its tokens. */
    static Path forms(Path folder) {
        new IndexBuilder(BuildOptions.DEFAULT).build(Path.of("../index-data/sample/en-forms.tsv"), folder);
        return folder;
    }

    static Path withVectors(Path folder, String name) throws IOException {
        try (AnalogyIndex index = AnalogyIndex.open(folder)) {
            List<String> rows = new ArrayList<>();
            for (Sentence sentence : index.sentences().toList()) {
                double[] sum = new double[32];
                for (String token : StoredIndex.of(index).tokenizer().tokens(sentence.text())) {
                    Random random = new Random(token.hashCode());
                    Arrays.setAll(sum, i -> sum[i] + random.nextGaussian());
                }
                rows.add(sentence.text()
                        + Arrays.stream(sum).mapToObj(x -> " " + x).collect(Collectors.joining()));
            }
            Path file = Files.write(folder.resolveSibling("vectors.txt"), rows);
            new VectorImport(file.toString()).addTo(folder, name, Progress.NONE);
        }
        return folder;
    }

    /** Every one of these many subjects with every one of as many verbs: about n⁴ / 4 analogies. */
    static List<String> paradigm(int n) {
        return IntStream.range(0, n * n)
                .mapToObj(i -> "subject" + i / n + " verb" + i % n)
                .toList();
    }

    /** A path with a query of names and values. */
    static String url(String path, Object... parameters) {
        StringBuilder url = new StringBuilder(path);
        for (int i = 0; i < parameters.length; i += 2) {
            url.append(i == 0 ? '?' : '&').append(parameters[i]).append('=');
            url.append(URLEncoder.encode(parameters[i + 1].toString(), UTF_8));
        }
        return url.toString();
    }

    static JsonNode parse(String json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void await(BooleanSupplier condition) {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("tries before the condition held").isLessThan(3000);
            LockSupport.parkNanos(20_000_000);
        }
    }

    HttpRequest.Builder request(String url) {
        return HttpRequest.newBuilder(server.url().resolve(url)).timeout(Duration.ofMinutes(1));
    }

    Reply get(String path, Object... parameters) {
        return send(request(url(path, parameters)));
    }

    Reply post(String url, String body) {
        return send(request(url).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    Reply send(HttpRequest.Builder request) {
        return new Reply(send(request, HttpResponse.BodyHandlers.ofString()));
    }

    <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        try {
            return client.send(request.build(), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The whole response to a request that the JDK's client would refuse to send. */
    String raw(String target, String host) throws IOException {
        try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            String request = "GET " + target + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
