package org.analogyindex.server;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.util.Locale;
import java.util.regex.Pattern;

/** What keeps other sites out: the Host check, CORS, and the headers that confine the page. */
final class SecurityGuards {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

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
        });
        if (!options.corsOrigins().isEmpty()) {
            config.bundledPlugins.enableCors(cors -> cors.addRule(rule -> {
                rule.exposeHeader(ApiRequest.COMMIT_HEADER);
                rule.exposeHeader(ApiRequest.CUT_SHORT_HEADER);
                rule.exposeHeader("Retry-After");
                if (options.corsOrigins().contains("*")) {
                    rule.anyHost();
                } else {
                    options.corsOrigins().forEach(origin -> rule.allowHost(origin));
                }
            }));
        }
    }

    /** Any site can point a name of its own at 127.0.0.1, and its pages could then read the corpus. */
    private static void checkHost(Context context, String ownName) {
        String host = context.req().getServerName().toLowerCase(Locale.ROOT);
        if (!LOOPBACK.matcher(host).matches() && !host.equalsIgnoreCase(ownName)) {
            throw new ApiError(
                    ApiError.Code.FOREIGN_HOST,
                    null,
                    "this server is private to its machine, and was called as '" + host + "'",
                    "call it as localhost or 127.0.0.1, or start it with --host");
        }
    }
}
