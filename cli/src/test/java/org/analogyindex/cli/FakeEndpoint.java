package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.analogyindex.searcher.internal.output.Json;

/** An OpenAI-style endpoint on loopback. A text's vector is the sum of its words', and replies list them backwards. */
final class FakeEndpoint implements AutoCloseable {
    /** A reply in place of the vectors. The status 0 drops the connection. */
    record Fault(int status, String body, Map<String, String> headers) {
        Fault(int status, String body) {
            this(status, body, Map.of("Retry-After", "0"));
        }
    }

    /** The texts that got a vector. */
    final List<String> encoded = new CopyOnWriteArrayList<>();

    /** The URL, model and authorisation of each request. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** The fault for a request, by its number from 0, or null. */
    volatile IntFunction<Fault> faults = request -> null;

    /** The reply to a request whose texts have more than {@link #mostCharacters} in all. */
    volatile Fault tooLong = new Fault(413, "{}");

    volatile int mostCharacters = Integer.MAX_VALUE;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger arrived = new AtomicInteger();
    private final HttpServer server;

    FakeEndpoint() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::reply);
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/embeddings";
    }

    static float[] vector(String text) {
        float[] sum = new float[24];
        for (String word : text.split(" ", -1)) {
            Random random = new Random(word.hashCode());
            for (int k = 0; k < sum.length; k++) {
                sum[k] += (float) random.nextGaussian();
            }
        }
        return sum;
    }

    private void reply(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
            int characters = request.get("input")
                    .valueStream()
                    .mapToInt(text -> text.asText().length())
                    .sum();
            Fault fault = characters > mostCharacters ? tooLong : faults.apply(arrived.getAndIncrement());
            requests.add(exchange.getRequestURI() + " " + request.get("model").asText() + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            if (fault != null && fault.status == 0) {
                return;
            }
            byte[] body = fault == null ? vectors(request.get("input")) : fault.body.getBytes(UTF_8);
            if (fault != null) {
                fault.headers.forEach(exchange.getResponseHeaders()::add);
            }
            exchange.sendResponseHeaders(fault == null ? 200 : fault.status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private byte[] vectors(JsonNode texts) throws IOException {
        List<Object> data = new ArrayList<>();
        for (JsonNode text : texts) {
            encoded.add(text.asText());
            data.add(0, Map.of("index", data.size(), "embedding", vector(text.asText())));
        }
        return Json.MAPPER.writeValueAsBytes(Map.of("data", data));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }
}
