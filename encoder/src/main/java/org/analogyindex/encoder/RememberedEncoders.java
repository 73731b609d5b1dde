package org.analogyindex.encoder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.TextEncoder.Identity;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.encoder.internal.Endpoint;

/**
 * Finds the encoder that made a vector set, from the identity that the set remembers. Each model loads once, when it is
 * first needed, and stays until {@link #close}. An index may come from anyone, so a remembered endpoint is used only if
 * it is named here again. Thread-safe.
 */
public final class RememberedEncoders implements AutoCloseable {
    private static final Hint ADD_AGAIN = Hint.of(
            "encode the index again with %s and %s, or restore the model",
            Hint.operation("vectors add"), Hint.option("model"));

    /** The URLs that may be called, by the form in which an identity holds them. */
    private final Map<String, String> endpoints = new HashMap<>();

    private final int threads;
    private final Map<Identity, OnnxEncoder> models = new HashMap<>();

    /** Runs models on this machine, and calls no endpoint but these. */
    public RememberedEncoders(String... endpoints) {
        this(List.of(endpoints), Parallel.allCores());
    }

    private RememberedEncoders(Collection<String> endpoints, int threads) {
        endpoints.forEach(url -> this.endpoints.put(new Endpoint(url).name(), url));
        this.threads = threads;
    }

    /** A new one, whose models run on so many threads, and not on all cores. */
    public RememberedEncoders withThreads(int value) {
        return new RememberedEncoders(endpoints.values(), value);
    }

    /**
     * The encoder of that identity. There is none for vectors from a file or from a program's own encoder, or for an
     * endpoint that was not named. If a model's folder has changed or gone, encoding throws {@link BadInputException}.
     */
    public Optional<TextEncoder> of(Identity identity) {
        if (!identity.endpoint().isEmpty()) {
            return Optional.ofNullable(endpoints.get(identity.endpoint()))
                    .map(url -> EndpointEncoder.of(url, identity.model())
                            .withPrompt(identity.prompt().orElse("")));
        }
        return OnnxEncoder.couldHave(identity) ? Optional.of(new OnFirstUse(identity)) : Optional.empty();
    }

    private synchronized OnnxEncoder model(Identity identity) {
        return models.computeIfAbsent(identity, this::open);
    }

    private OnnxEncoder open(Identity identity) {
        String subject = "the model that made these vectors, " + identity.model() + ", ";
        if (!identity.model().equals(OnnxEncoder.MINILM) && !Files.isDirectory(Path.of(identity.model()))) {
            throw new BadInputException("vectors", subject + "is gone", ADD_AGAIN);
        }
        OnnxEncoder plain = OnnxEncoder.open(identity.model(), threads);
        OnnxEncoder encoder = identity.prompt().map(plain::withPrompt).orElse(plain);
        if (!encoder.identity().equals(identity)) {
            throw new BadInputException(
                    "vectors", subject + "has changed since, or was run wrongly by an older release", ADD_AGAIN);
        }
        return encoder;
    }

    @Override
    public synchronized void close() {
        models.values().forEach(OnnxEncoder::close);
    }

    /** A lookup whose sentences all have stored vectors needs no model, so even its folder is left unread. */
    private final class OnFirstUse implements TextEncoder {
        private final Identity identity;

        OnFirstUse(Identity identity) {
            this.identity = identity;
        }

        @Override
        public Identity identity() {
            return identity;
        }

        @Override
        public float[][] encode(List<String> texts) {
            return model(identity).encode(texts);
        }

        @Override
        public float[][] encode(List<String> texts, Progress progress) {
            return model(identity).encode(texts, progress);
        }
    }
}
