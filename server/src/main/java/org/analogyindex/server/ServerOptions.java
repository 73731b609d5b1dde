package org.analogyindex.server;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Limits;

/**
 * What to serve, and how. Start from {@link #of}.
 *
 * @param indexes the folders; each is known by its last name, and the first is the default
 * @param host the address to listen on; on any but loopback, all who can reach it can read the indexes
 * @param port 0 for any free one
 * @param timeLimit how long one query may run; exports have no limit
 * @param corsOrigins the sites whose pages may read replies, such as {@code https://example.org}, or {@code *} for all
 * @param encoders given what a vector set remembers, the thread-safe encoder for sentences that the set lacks, if any
 */
@RecordBuilder
public record ServerOptions(
        List<Path> indexes,
        String host,
        int port,
        Duration timeLimit,
        List<String> corsOrigins,
        Function<TextEncoder.Identity, Optional<TextEncoder>> encoders)
        implements ServerOptionsBuilder.With {
    public static final String DEFAULT_HOST = "127.0.0.1";
    public static final int DEFAULT_PORT = 7070;
    public static final int DEFAULT_SECONDS = 10;

    public ServerOptions {
        indexes = List.copyOf(indexes);
        corsOrigins = List.copyOf(corsOrigins);
        if (indexes.isEmpty()) {
            throw new BadInputException("index", "there is nothing to serve", Hint.of("name an index"));
        }
        if (host.isBlank()) {
            throw new BadInputException(
                    "host", "the host is blank", Hint.of("give an address, such as %s", DEFAULT_HOST));
        }
        Limits.requireRange("port", port, 0, 65_535);
        if (timeLimit.isNegative() || timeLimit.isZero() || timeLimit.compareTo(Duration.ofDays(1)) > 0) {
            throw new BadInputException(
                    "time_limit", "the time limit must be more than 0 seconds, and at most a day", null);
        }
        for (String origin : corsOrigins) {
            if (!origin.equals("*") && !isOrigin(origin)) {
                throw new BadInputException(
                        "cors",
                        "'" + origin + "' is not an origin",
                        Hint.of("give a scheme and a host with no path, such as https://example.org, or * for all"));
            }
        }
    }

    /** These indexes on loopback, with the default port and time limit, no CORS and no encoder. */
    public static ServerOptions of(Path... indexes) {
        return new ServerOptions(
                List.of(indexes),
                DEFAULT_HOST,
                DEFAULT_PORT,
                Duration.ofSeconds(DEFAULT_SECONDS),
                List.of(),
                identity -> Optional.empty());
    }

    public ServerOptions withCorsOrigins(String... values) {
        return withCorsOrigins(List.of(values));
    }

    private static boolean isOrigin(String text) {
        try {
            URI uri = new URI(text);
            return uri.getHost() != null
                    && text.equals(
                            uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort()));
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
