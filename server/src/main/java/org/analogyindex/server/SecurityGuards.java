package org.analogyindex.server;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** What keeps other sites out: the Host check, CORS, and the headers that confine the page. */
final class SecurityGuards {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

    private static final String EXPOSED = String.join(
            ", ", ApiRequest.COMMIT_HEADER, ApiRequest.TRUNCATED_HEADER, ApiRequest.CUT_SHORT_HEADER, "Retry-After");

    private SecurityGuards() {}

    static void install(JavalinConfig config, ServerOptions options, InetAddress address) {
        config.jetty.modifyHttpConfiguration(http -> {
            http.setRequestHeaderSize(RequestLimits.HEAD_BYTES);
            http.setSendServerVersion(false);
        });
        config.routes.before(context -> {
            context.header("Content-Security-Policy", POLICY);
            context.header("X-Content-Type-Options", "nosniff");
            context.header("Referrer-Policy", "no-referrer");
            if (address.isLoopbackAddress()) {
                checkHost(context, options.host());
            }
            if (!options.corsOrigins().isEmpty()) {
                allowListedOrigin(context, options.corsOrigins());
            }
        });
    }

    /**
     * Lets a listed site read the reply. Any other gets no such header, and its browser hides the reply from it.
     * Javalin's plugin refuses those requests instead, and with them the scripts of our own page.
     */
    private static void allowListedOrigin(Context context, List<String> listed) {
        context.header("Vary", "Origin");
        String origin = context.header("Origin");
        if (origin == null || listed.stream().noneMatch(site -> site.equals("*") || sameOrigin(site, origin))) {
            return;
        }
        context.header("Access-Control-Allow-Origin", listed.contains("*") ? "*" : origin);
        context.header("Access-Control-Expose-Headers", EXPOSED);
        if (context.method().equals(HandlerType.OPTIONS)) {
            context.header("Access-Control-Allow-Methods", "GET, POST");
            context.header(
                    "Access-Control-Allow-Headers",
                    Objects.toString(context.header("Access-Control-Request-Headers"), ""));
            context.skipRemainingHandlers();
        }
    }

    /** A browser leaves out its scheme's default port. */
    private static boolean sameOrigin(String listed, String sent) {
        return listed.equalsIgnoreCase(sent)
                || listed.equalsIgnoreCase(sent + (sent.startsWith("https:") ? ":443" : ":80"));
    }

    /** Any site can point a name of its own at 127.0.0.1, and its pages could then read the corpus. */
    private static void checkHost(Context context, String ownName) {
        String host = context.req().getServerName().toLowerCase(Locale.ROOT);
        if (!LOOPBACK.matcher(host).matches() && !host.equalsIgnoreCase(ownName)) {
            throw new ApiError(
                    ApiError.Code.FOREIGN_HOST,
                    null,
                    "this server is private to its machine, and was called as '" + host + "'",
                    "call it as localhost or 127.0.0.1, or have it listen on another host");
        }
    }
}
