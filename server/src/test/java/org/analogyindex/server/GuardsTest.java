package org.analogyindex.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardsTest {
    private static Path base;
    private static Served served;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        base = Served.index(folder.resolve("base"), TestData.BASE);
        served = new Served(base);
    }

    @AfterAll
    static void stop() throws IOException {
        served.close();
        assertThat(served.log).isEmpty();
    }

    @Test
    void itListensOnLoopbackAndAnswersOnlyToItsNames() throws IOException {
        assertThat(served.server.url().getHost()).isEqualTo("127.0.0.1");
        for (String path : List.of("/", "/js/main.js", "/api/health", "/api/stats")) {
            for (String host : List.of("localhost", "LOCALHOST:80", "127.0.0.1:7070", "[::1]:7070")) {
                assertThat(served.raw(path, host)).startsWith("HTTP/1.1 200");
            }
            for (String host : List.of("site.test", "localhost.site.test", "127.0.0.1.site.test:7070")) {
                assertThat(served.raw(path, host)).startsWith("HTTP/1.1 403").contains("foreign_host");
            }
        }
    }

    @Test
    void thePageIsConfinedAndNeverStale() {
        Served.Reply page = served.get("/").ok();
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'")
                .doesNotContain("unsafe");
        assertThat(page.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(page.header("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void corsIsOnlyForOriginsThatWereAskedFor() throws IOException {
        String allow = "Access-Control-Allow-Origin";
        assertThat(served.send(served.request("/api/stats").header("Origin", "https://site.test"))
                        .header(allow))
                .isNull();
        try (Served open = new Served(ServerOptions.of(base).withCorsOrigins("https://site.test"))) {
            assertThat(open.send(open.request("/api/stats").header("Origin", "https://site.test"))
                            .ok()
                            .header(allow))
                    .isEqualTo("https://site.test");
            assertThat(open.send(open.request("/api/stats").header("Origin", "https://other.test"))
                            .header(allow))
                    .isNull();
            Served.Reply preflight = open.send(open.request("/api/solve")
                    .method("OPTIONS", BodyPublishers.noBody())
                    .header("Origin", "https://site.test")
                    .header("Access-Control-Request-Method", "POST")
                    .header("Access-Control-Request-Headers", "content-type"));
            assertThat(preflight.ok().header("Access-Control-Allow-Headers")).isEqualTo("content-type");
        }
        assertThatThrownBy(() -> ServerOptions.of(base).withCorsOrigins("site.test/page"))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void whatNoRouteTakesHasTheSameErrorShape() throws IOException {
        served.get("/api/nothing").isFault(404, "not_found", null);
        Served.Reply delete = served.send(served.request("/api/solve").DELETE());
        delete.isFault(405, "method_not_allowed", null);
        assertThat(delete.header("Allow")).isEqualTo("GET, POST");
        for (String target : List.of("/api/find?sentence=%ff", "/api/find?sentence=100%", "/api/find?sentence=a b")) {
            assertThat(served.raw(target, "localhost"))
                    .startsWith("HTTP/1.1 400")
                    .contains("\"code\":\"bad_request\"");
        }
        served.get("/api/find", "sentence", "x".repeat(RequestLimits.HEAD_BYTES))
                .isFault(413, "too_large", null);
    }

    @Test
    void aLargeBodyIsRefusedAlsoWhenItsLengthIsNotDeclared() {
        byte[] body = ("[" + " ".repeat(RequestLimits.BODY_BYTES - 1) + "]").getBytes(UTF_8);
        served.send(served.request("/api/solve")
                        .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))))
                .isFault(413, "too_large", null);
    }

    @Test
    void whatCannotBeServedIsOneClearLine() {
        int port = served.server.url().getPort();
        assertThatThrownBy(() -> AnalogyServer.start(ServerOptions.of(base).withPort(port), line -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("port " + port, "in use", "'port'");
        assertThatThrownBy(() -> new Served(base, base)).hasMessageContaining("two indexes would be named 'base'");
        assertThatThrownBy(() -> new Served(base.resolveSibling("none"))).hasMessageContaining("there is no index at");
    }
}
