package org.analogyindex.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.testing.Programs;

/**
 * Headless Firefox, with a fresh profile. Debian has no geckodriver, which Selenium would need, so this speaks
 * <a href="https://www.w3.org/TR/webdriver-bidi/">WebDriver BiDi</a> to the browser's own port on loopback.
 */
final class Firefox implements AutoCloseable {
    private final Process process;
    private WebSocket socket;
    private String tab;
    private int commands;

    /** The reply to the command that is under way. No event is subscribed to, so every message is one. */
    private volatile CompletableFuture<String> reply;

    Firefox(Path profile, Path downloads) throws IOException {
        File program = Programs.onPath("firefox-esr", "firefox");
        Files.createDirectories(profile);
        Files.createDirectories(downloads);
        try (InputStream preferences = Firefox.class.getResourceAsStream("firefox-prefs.js")) {
            Files.writeString(
                    profile.resolve("user.js"),
                    new String(preferences.readAllBytes(), UTF_8) + "user_pref('browser.download.dir', "
                            + json(downloads.toString()) + ");\n");
        }
        ProcessBuilder builder = new ProcessBuilder(
                        program.getPath(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port=0")
                .redirectErrorStream(true)
                .redirectOutput(profile.resolve("log").toFile());
        builder.environment().put("HOME", profile.toString());
        builder.environment().put("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        builder.environment().put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        builder.environment().put("MOZ_CRASHREPORTER_DISABLE", "1");
        builder.environment().put("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1"); // Or services.settings.server is ignored.
        process = builder.start();
        try {
            connect(profile.resolve("WebDriverBiDiServer.json"));
        } catch (IOException | RuntimeException | AssertionError e) {
            process.destroyForcibly();
            throw e;
        }
    }

    private void connect(Path address) throws IOException {
        Served.await(() -> address.toFile().length() > 0 || !process.isAlive());
        assertThat(process.isAlive())
                .as(Files.readString(address.resolveSibling("log")))
                .isTrue();
        int port = Served.parse(Files.readString(address)).get("ws_port").asInt();
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/session"), new WebSocket.Listener() {
                    private final StringBuilder message = new StringBuilder();

                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                        message.append(part);
                        if (last) {
                            reply.complete(message.toString());
                            message.setLength(0);
                        }
                        from.request(1);
                        return null;
                    }
                })
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        tab = send("browsingContext.getTree", Map.of())
                .at("/contexts/0/context")
                .asText();
    }

    void open(URI url) {
        send("browsingContext.navigate", Map.of("context", tab, "url", url.toString(), "wait", "complete"));
        settle();
    }

    /** Clicks with the mouse, on whatever is on top at the middle of an element. */
    void click(String selector) {
        evaluate(element(selector) + ".scrollIntoView({ block: 'nearest' })");
        Map<String, Object> origin = Map.of(
                "type",
                "element",
                "element",
                Map.of("sharedId", evaluate(element(selector)).get("sharedId")));
        perform(
                "pointer",
                List.of(
                        Map.of("type", "pointerMove", "x", 0, "y", 0, "origin", origin),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0)));
    }

    void type(String text) {
        perform(
                "key",
                text.codePoints()
                        .mapToObj(Character::toString)
                        .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                        .toList());
    }

    /** The text of the first element that matches, or nothing if none does. */
    String text(String selector) {
        return evaluate(element(selector) + "?.textContent ?? ''").get("value").asText();
    }

    private static String element(String selector) {
        return "document.querySelector(" + json(selector) + ")";
    }

    private void perform(String device, List<?> actions) {
        Map<String, Object> source = Map.of("type", device, "id", device, "actions", actions);
        send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
        settle();
    }

    private void settle() {
        Served.await(() -> !evaluate(element("[aria-busy]")).has("sharedId"));
    }

    private JsonNode evaluate(String expression) {
        JsonNode outcome = send(
                "script.evaluate",
                Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", false));
        assertThat(outcome.get("type").asText()).as(outcome.toString()).isEqualTo("success");
        return outcome.get("result");
    }

    private JsonNode send(String method, Map<String, Object> parameters) {
        reply = new CompletableFuture<>();
        socket.sendText(json(Map.of("id", ++commands, "method", method, "params", parameters)), true)
                .join();
        JsonNode message = Served.parse(reply.orTimeout(1, TimeUnit.MINUTES).join());
        assertThat(message.get("type").asText()).as(message.toString()).isEqualTo("success");
        return message.get("result");
    }

    private static String json(Object value) {
        return Json.MAPPER.valueToTree(value).toString();
    }

    /** Ends Firefox and its helpers, and waits so that the profile can be deleted. */
    @Override
    public void close() {
        List<ProcessHandle> started = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        started.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
