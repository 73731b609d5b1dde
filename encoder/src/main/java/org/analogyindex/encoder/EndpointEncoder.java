package org.analogyindex.encoder;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.encoder.internal.EmbeddingsJson;
import org.analogyindex.encoder.internal.Endpoint;

/**
 * A model behind an OpenAI-style {@code /v1/embeddings}. Texts go there in batches, and a batch is tried again, after
 * longer and longer waits, when the reply is 429 or 5xx or the connection breaks. The first request goes alone, and twice as many go at once each time that all succeed, up to a limit. After a retry they
 * go alone again. A redirect is never followed. The key
 * is in no message and not in the identity. Thread-safe.
 */
public final class EndpointEncoder implements TextEncoder {
    /** The environment variable that holds the key, if one is needed. */
    public static final String KEY_VARIABLE = Endpoint.KEY_VARIABLE;

    /** The texts in one request unless another number is asked for. Some servers take no more. */
    public static final int DEFAULT_BATCH_SIZE = 32;

    /** The most requests of one call that are under way at once, unless another number is asked for. */
    public static final int DEFAULT_CONCURRENCY = 4;

    private final Endpoint endpoint;
    private final String model;
    private final String prompt;
    private final int batchSize;
    private final int concurrency;

    /** How many requests go at once now. */
    private volatile int width = 1;

    private EndpointEncoder(Endpoint endpoint, String model, String prompt, int batchSize, int concurrency) {
        if (model.isBlank()) {
            throw new BadInputException("model", "an endpoint needs the name of a model", null);
        }
        Limits.requireRange("batch_size", batchSize, 1, Integer.MAX_VALUE);
        Limits.requireRange("concurrency", concurrency, 1, Limits.THREADS);
        this.concurrency = concurrency;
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
        return new EndpointEncoder(new Endpoint(url), model, "", DEFAULT_BATCH_SIZE, DEFAULT_CONCURRENCY);
    }

    /** The same with this key, in place of the environment's. */
    public EndpointEncoder withKey(String key) {
        return new EndpointEncoder(endpoint.withKey(key), model, prompt, batchSize, concurrency);
    }

    public EndpointEncoder withBatchSize(int texts) {
        return new EndpointEncoder(endpoint, model, prompt, texts, concurrency);
    }

    /** The same with at most so many requests at once. */
    public EndpointEncoder withConcurrency(int requests) {
        return new EndpointEncoder(endpoint, model, prompt, batchSize, requests);
    }

    /** The same with a prompt before each text, such as {@code "query: "}. */
    public EndpointEncoder withPrompt(String value) {
        return new EndpointEncoder(endpoint, model, value, batchSize, concurrency);
    }

    /** The texts of all the requests that would now go at once. */
    @Override
    public int batchSize() {
        return (int) Math.min(Integer.MAX_VALUE, (long) batchSize * width);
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
        float[][] vectors = new float[texts.size()][];
        for (int done = 0; done < texts.size(); ) {
            int from = done;
            int size = Math.min(batchSize(), texts.size() - from);
            int requests = (size - 1) / batchSize + 1;
            long retries = endpoint.retries();
            Parallel.run(requests, requests, () -> request -> {
                int start = from + request * batchSize;
                int count = Math.min(batchSize, from + size - start);
                System.arraycopy(post(texts.subList(start, start + count), progress), 0, vectors, start, count);
            });
            width = endpoint.retries() > retries ? 1 : Math.min(concurrency, 2 * width);
            progress.advance(size);
            done += size;
        }
        return vectors;
    }

    private float[][] post(List<String> batch, Progress progress) {
        byte[] request =
                EmbeddingsJson.request(model, batch.stream().map(prompt::concat).toList());
        return EmbeddingsJson.vectors(endpoint.post(request, progress), batch.size(), endpoint.name());
    }
}
