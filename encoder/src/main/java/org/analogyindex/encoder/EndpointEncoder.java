package org.analogyindex.encoder;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.encoder.internal.EmbeddingsJson;
import org.analogyindex.encoder.internal.Endpoint;

/**
 * A model behind an OpenAI-style {@code /v1/embeddings}. Texts go there in batches, and a batch is tried again, after
 * longer and longer waits, when the reply is 429 or 5xx or the connection breaks. A redirect is never followed. The key
 * is in no message and not in the identity. Thread-safe.
 */
public final class EndpointEncoder implements TextEncoder {
    /** The environment variable that holds the key, if one is needed. */
    public static final String KEY_VARIABLE = Endpoint.KEY_VARIABLE;

    /** The texts in one request unless another number is asked for. Some servers take no more. */
    public static final int DEFAULT_BATCH_SIZE = 32;

    private final Endpoint endpoint;
    private final String model;
    private final String prompt;
    private final int batchSize;

    private EndpointEncoder(Endpoint endpoint, String model, String prompt, int batchSize) {
        if (model.isBlank()) {
            throw new BadInputException("model", "an endpoint needs the name of a model", null);
        }
        Limits.requireRange("batch_size", batchSize, 1, Integer.MAX_VALUE);
        this.endpoint = endpoint;
        this.model = model;
        this.prompt = prompt;
        this.batchSize = batchSize;
    }

    /**
     * A model at an endpoint, with the key in {@value #KEY_VARIABLE}. Nothing is called until a text is encoded.
     *
     * @param url such as {@code http://localhost:8080/v1/embeddings}; the path may be left out, or end at {@code /v1}
     */
    public static EndpointEncoder of(String url, String model) {
        return new EndpointEncoder(new Endpoint(url), model, "", DEFAULT_BATCH_SIZE);
    }

    /** The same with this key, in place of the environment's. */
    public EndpointEncoder withKey(String key) {
        return new EndpointEncoder(endpoint.withKey(key), model, prompt, batchSize);
    }

    public EndpointEncoder withBatchSize(int texts) {
        return new EndpointEncoder(endpoint, model, prompt, texts);
    }

    /** The same with a prompt before each text, such as {@code "query: "}. */
    public EndpointEncoder withPrompt(String value) {
        return new EndpointEncoder(endpoint, model, value, batchSize);
    }

    @Override
    public int batchSize() {
        return batchSize;
    }

    @Override
    public Identity identity() {
        return new Identity(model, endpoint.name(), "").withPrompt(prompt.isEmpty() ? null : prompt);
    }

    @Override
    public float[][] encode(List<String> texts) {
        return encode(texts, Progress.NONE);
    }

    /**
     * {@inheritDoc}
     *
     * @throws BadInputException if the endpoint refuses a request, or its reply is not a vector for each text
     * @throws org.analogyindex.core.IoFailureException if it cannot be reached, or keeps failing
     */
    @Override
    public float[][] encode(List<String> texts, Progress progress) {
        List<float[]> vectors = new ArrayList<>();
        while (vectors.size() < texts.size()) {
            int size = Math.min(batchSize, texts.size() - vectors.size());
            List<String> batch = texts.subList(vectors.size(), vectors.size() + size).stream()
                    .map(prompt::concat)
                    .toList();
            byte[] reply = endpoint.post(EmbeddingsJson.request(model, batch), progress);
            vectors.addAll(List.of(EmbeddingsJson.vectors(reply, size, endpoint.name())));
            progress.advance(size);
        }
        return vectors.toArray(float[][]::new);
    }
}
