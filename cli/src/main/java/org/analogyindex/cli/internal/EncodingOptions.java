package org.analogyindex.cli.internal;

import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.encoder.EndpointEncoder;
import org.analogyindex.encoder.OnnxEncoder;
import org.analogyindex.encoder.RememberedEncoders;
import org.analogyindex.indexer.internal.command.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code vectors add} that say which encoder to run. */
public final class EncodingOptions {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "minilm (built in), a sentence-transformers folder with an ONNX export, or a model's name at"
                    + " the endpoint (default: the model that the set remembers).")
    private @Nullable String model;

    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            description = "Send the sentences to this OpenAI-style /v1/embeddings, with the key in "
                    + EndpointEncoder.KEY_VARIABLE + ".")
    private @Nullable String endpoint;

    @Option(
            names = "--prompt",
            paramLabel = "TEXT",
            description = "Put this before each sentence, such as \"query: \" for E5, or name a prompt of the folder.")
    private @Nullable String prompt;

    @Option(
            names = "--batch-size",
            paramLabel = "N",
            description = "With --endpoint: the sentences in one request (default: "
                    + EndpointEncoder.DEFAULT_BATCH_SIZE + ").")
    private @Nullable Integer batchSize;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "With --endpoint: the most requests at once (default: " + EndpointEncoder.DEFAULT_CONCURRENCY
                    + ").")
    private @Nullable Integer concurrency;

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    public boolean isGiven() {
        return model != null || endpoint != null || prompt != null || batchSize != null || concurrency != null;
    }

    /** Runs a job with the encoder that the options name, or else with the one that made the set, if there is a set. */
    public int run(String set, Supplier<TextEncoder.Identity> remembered, ToIntFunction<TextEncoder> job) {
        TextEncoder.Identity maker = model == null ? remembered.get() : TextEncoder.Identity.UNKNOWN;
        if (endpoint != null) {
            EndpointEncoder remote = EndpointEncoder.of(endpoint, model == null ? modelAt(maker) : model)
                    .withPrompt(prompt == null ? maker.prompt().orElse("") : prompt)
                    .withConcurrency(concurrency == null ? EndpointEncoder.DEFAULT_CONCURRENCY : concurrency);
            return job.applyAsInt(batchSize == null ? remote : remote.withBatchSize(batchSize));
        }
        if (batchSize != null || concurrency != null) {
            throw new BadInputException(
                    (batchSize != null ? "--batch-size" : "--concurrency") + " belongs to --endpoint");
        }
        if (model != null
                || (prompt != null && maker.isKnown() && maker.endpoint().isEmpty())) {
            OnnxEncoder plain = OnnxEncoder.open(model == null ? maker.model() : model, threads.count());
            try (OnnxEncoder local = prompt == null ? plain : plain.withPrompt(prompt)) {
                return job.applyAsInt(local);
            }
        }
        try (RememberedEncoders encoders = new RememberedEncoders().withThreads(threads.count())) {
            return job.applyAsInt(encoders.of(maker)
                    .orElseThrow(() -> new BadInputException(
                            maker.endpoint().isEmpty()
                                    ? "say where the vectors of " + set
                                            + " come from: 'vectors add NAME FILE', --model minilm|DIR, or --endpoint URL --model M"
                                    : "the endpoint of " + set + " is called only if it is named again: add --endpoint "
                                            + ResultText.shellWord(maker.endpoint()))));
        }
    }

    private static String modelAt(TextEncoder.Identity maker) {
        if (maker.endpoint().isEmpty()) {
            throw new BadInputException("--endpoint needs --model, with the name that the endpoint knows it by");
        }
        return maker.model();
    }
}
