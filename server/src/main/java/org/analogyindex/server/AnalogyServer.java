package org.analogyindex.server;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Hint;

/** A running server. Thread-safe. */
public final class AnalogyServer implements Closeable {
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final ServedIndexes indexes;
    private final InetAddress address;
    private final Dispatcher dispatcher;
    private final Javalin javalin;

    private AnalogyServer(ServerOptions options, InetAddress address, ServedIndexes indexes, Consumer<String> log) {
        this.indexes = indexes;
        this.address = address;
        dispatcher = new Dispatcher(indexes, options);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            SecurityGuards.install(config, options, address);
            ErrorReplies.install(config, log);
            for (Route route : Routes.ALL) {
                config.routes.addHttpHandler(route.method(), route.path(), context -> dispatcher.run(route, context));
            }
            servePage(config);
        });
    }

    /**
     * Opens the indexes, verifies their checksums, and starts to listen.
     *
     * @param log takes a line for each reload and each failure of the server's own
     * @throws BadInputException if an index cannot be opened, or the address cannot be used
     * @throws DamagedIndexException if an index is damaged
     */
    public static AnalogyServer start(ServerOptions options, Consumer<String> log) throws IOException {
        InetAddress address = resolve(options.host());
        AnalogyServer server = new AnalogyServer(
                options, address, ServedIndexes.open(options.indexes(), address.isLoopbackAddress(), log), log);
        try {
            server.javalin.start(address.getHostAddress(), options.port());
            return server;
        } catch (JavalinException e) {
            server.close();
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new BadInputException(
                    "port",
                    "cannot listen on " + options.host() + " port " + options.port() + " (" + cause.getMessage() + ")",
                    Hint.of(
                            "choose another with %1$s or %2$s; %1$s 0 takes any free port",
                            Hint.option("port"), Hint.option("host")),
                    e);
        }
    }

    /** The address of the page. */
    public URI url() {
        InetAddress reachable = address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address;
        try {
            return new URI("http", null, reachable.getHostAddress(), javalin.port(), "/", null, null);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether only this machine can reach the server. */
    public boolean isPrivate() {
        return address.isLoopbackAddress();
    }

    /** The names by which requests pick an index, the default first. */
    public List<String> indexNames() {
        return indexes.names();
    }

    /** Waits until the server has been closed. */
    public void join() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    /** Refuses new queries, gives running ones a few seconds to end, and stops. */
    @Override
    public void close() throws IOException {
        try (indexes) {
            dispatcher.drain(GRACE);
            javalin.stop();
        }
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new BadInputException(
                    "host", "the host '" + host + "' is unknown", Hint.of("give an address of this machine"), e);
        }
    }

    private static void servePage(JavalinConfig config) {
        config.routes.get(
                "/openapi.json", context -> context.contentType(ApiRequest.JSON).result(OpenApi.document()));
        config.staticFiles.add(files -> {
            files.directory = "/org/analogyindex/server/web";
            // Every file of a reproducible jar has the same date, so a browser could not tell when its copy is stale.
            files.headers = Map.of("Cache-Control", "no-store");
        });
    }
}
