package org.analogyindex.encoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicLong;
import org.analogyindex.core.Progress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointWaitTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "1", "45"})
    void aQuotaByTheMinuteIsWaitedOut(String retryAfter) throws IOException {
        AtomicLong milliseconds = new AtomicLong();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                if (!retryAfter.isEmpty()) {
                    exchange.getResponseHeaders().add("Retry-After", retryAfter);
                }
                exchange.sendResponseHeaders(milliseconds.get() < 60_000 ? 429 : 200, -1);
            }
        });
        server.start();
        try {
            new Endpoint("http://127.0.0.1:" + server.getAddress().getPort())
                    .post(new byte[0], Progress.NONE, wait -> milliseconds.addAndGet(wait.toMillis()));
        } finally {
            server.stop(0);
        }
        assertThat(milliseconds.get()).isBetween(60_000L, 90_000L);
    }
}
