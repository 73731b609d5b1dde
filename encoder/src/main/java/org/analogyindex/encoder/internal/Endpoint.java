package org.analogyindex.encoder.internal;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.IoFailureException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Deadline;

/** Posts JSON to one URL, and tries again while a failure may pass. Thread-safe. */
public final class Endpoint {
    public static final String KEY_VARIABLE = "ANALOGY_API_KEY";

    /** The waits between these add up to 63.5 s, which outlasts a quota by the minute. */
    private static final int ATTEMPTS = 8;

    private static final Duration FIRST_WAIT = Duration.ofMillis(500);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
    private static final Duration REPLY_TIME = Duration.ofMinutes(5);
    private static final int MESSAGE_CHARACTERS = 300;

    /** How servers word a refusal of long texts under another status than 413. */
    private static final Pattern TOO_LONG = Pattern.compile(
            "too (long|large)|context (length|size|window)|(maximum|less than) .*tokens", Pattern.CASE_INSENSITIVE);

    /** Made on first use. It follows no redirect, which could take the key and the texts elsewhere. */
    private static final class Shared {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(Duration.ofSeconds(20))
                .build();
    }

    private final String name;

    /** The URL's query, or nothing. It may hold a secret, so it is sent, but neither shown nor stored. */
    private final String query;

    private final String key;
    private final AtomicLong retries = new AtomicLong();
    private volatile boolean hasAnswered;

    /** An endpoint whose key is in the environment. */
    public Endpoint(String url) {
        this(url, Objects.requireNonNullElse(System.getenv(KEY_VARIABLE), ""));
    }

    private Endpoint(String url, String key) {
        URI given = parse(url);
        String path = given.getRawPath().replaceFirst("/+$", "");
        String ending = path.endsWith("/embeddings") ? "" : path.isEmpty() ? "/v1/embeddings" : "/embeddings";
        name = given.getScheme() + "://" + given.getRawAuthority() + path + ending;
        query = Objects.requireNonNullElse(given.getRawQuery(), "");
        this.key = key.strip();
        if (!this.key.matches("\\p{Graph}*")) {
            throw new BadInputException("the key holds white space or a character that is not ASCII");
        }
    }

    private static URI parse(String url) {
        try {
            URI uri = new URI(url);
            if (uri.getRawUserInfo() != null) {
                throw new BadInputException(
                        "endpoint", "the endpoint's URL holds a password", Hint.of("put the key in %s", KEY_VARIABLE));
            }
            if (uri.getHost() != null && uri.getPort() <= 65_535 && url.matches("https?://.*")) {
                return uri;
            }
        } catch (URISyntaxException ignored) {
            // It is refused below, by words that do not repeat it.
        }
        throw new BadInputException(
                "endpoint",
                "the endpoint is no HTTP URL",
                Hint.of("give one like http://localhost:8080/v1/embeddings"));
    }

    public Endpoint withKey(String value) {
        return new Endpoint(url(), value);
    }

    /** The whole URL but for its query. */
    public String name() {
        return name;
    }

    private String url() {
        return query.isEmpty() ? name : name + "?" + query;
    }

    /** How often a request has been tried again so far. */
    public long retries() {
        return retries.get();
    }

    /** The body of the first successful reply. */
    public byte[] post(byte[] json, Progress progress) {
        return post(json, progress, Endpoint::pause);
    }

    byte[] post(byte[] json, Progress progress, Consumer<Duration> sleeper) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url()))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(json));
        if (!key.isEmpty()) {
            request.header("Authorization", "Bearer " + key);
        }
        for (int attempt = 1; ; attempt++) {
            Duration wait = FIRST_WAIT.multipliedBy(1L << (attempt - 1));
            String failure;
            try {
                HttpResponse<byte[]> reply = await(
                        Shared.CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()), REPLY_TIME);
                hasAnswered = true;
                if (reply.statusCode() / 100 == 2) {
                    return reply.body();
                }
                failure = passingFailure(reply);
                Duration asked = reply.headers()
                        .firstValue("Retry-After")
                        .filter(seconds -> seconds.matches("\\d{1,9}"))
                        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                        .orElse(wait);
                // A quota may ask for a second again and again, which would use up the attempts within its minute.
                wait = reply.statusCode() == 429 && asked.compareTo(wait) < 0 ? wait : asked;
            } catch (IOException e) {
                failure = passingFailure(e);
            }
            if (attempt == ATTEMPTS || wait.compareTo(LONGEST_WAIT) > 0) {
                String end = attempt == ATTEMPTS
                        ? ", at the last of " + ATTEMPTS + " attempts"
                        : ", and asks for a wait of " + wait.toSeconds() + " s";
                throw new IoFailureException(failure + end, new IOException(failure));
            }
            progress.note(failure + ". Trying again in " + wait.toMillis() / 1000.0 + " s.");
            retries.incrementAndGet();
            sleeper.accept(wait);
        }
    }

    /** Words a reply after which another attempt may succeed, and throws for any other. */
    private String passingFailure(HttpResponse<byte[]> reply) {
        int status = reply.statusCode();
        String problem = name + " answered " + status;
        if (status == 401 || status == 403) { // Such a reply often quotes a part of the key.
            throw new BadInputException(
                    "endpoint",
                    problem,
                    Hint.of(key.isEmpty() ? "put its key in %s" : "check the key in %s", KEY_VARIABLE));
        }
        if (status / 100 == 3) {
            throw new BadInputException(
                    "endpoint", problem + ", a redirect, which is not followed", Hint.of("give the final URL"));
        }
        String message = EmbeddingsJson.message(reply.body());
        problem += quoted(message);
        if (status == 413
                || (Set.of(400, 422, 500).contains(status)
                        && TOO_LONG.matcher(message).find())) {
            throw new BadInputException(
                    TextEncoder.REFUSED_TEXTS,
                    problem,
                    Hint.of("send shorter texts, or fewer at once with %s", Hint.option("batch_size")));
        }
        if (status == 408 || status == 429 || status >= 500) {
            return problem;
        }
        throw new BadInputException("endpoint", problem, Hint.of("check the URL and the model's name"));
    }

    /** The same for a broken call. A server that was never reached is taken for a wrong URL, and not waited for. */
    private String passingFailure(IOException fault) {
        boolean unreached = fault instanceof ConnectException
                || fault instanceof HttpConnectTimeoutException
                || fault instanceof SSLHandshakeException;
        String problem = (unreached ? "cannot connect to " : "no reply came from ")
                + name
                + quoted(Objects.requireNonNullElse(fault.getMessage(), ""));
        if (unreached && !hasAnswered) {
            throw new IoFailureException(problem, fault);
        }
        return problem;
    }

    /** A short form of another's words, in brackets and without our secrets. */
    private String quoted(String message) {
        String shown = key.isEmpty() ? message : message.replace(key, "…");
        shown = (query.isEmpty() ? shown : shown.replace(query, "…")).strip().replaceAll("\\s+", " ");
        return shown.isEmpty() ? "" : " (" + shown.substring(0, Math.min(shown.length(), MESSAGE_CHARACTERS)) + ")";
    }

    private static void pause(Duration time) {
        try {
            await(new CompletableFuture<>(), time);
        } catch (IOException expected) {
            // The time is over.
        }
    }

    /** Waits in short steps, so that a server's deadline can end the wait. */
    private static <T> T await(Future<T> result, Duration most) throws IOException {
        long started = System.nanoTime();
        try {
            while (System.nanoTime() - started < most.toNanos()) {
                try {
                    return result.get(100, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    Deadline.check();
                }
            }
            throw new HttpTimeoutException("waited for " + most.toSeconds() + " s");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException fault ? fault : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            result.cancel(true);
        }
    }
}
