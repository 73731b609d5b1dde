package org.analogyindex.encoder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.encoder.internal.BuiltInMiniLm;
import org.analogyindex.encoder.internal.LoadedModel;
import org.analogyindex.encoder.internal.ModelFolder;
import org.analogyindex.encoder.internal.ModelSettings;
import org.analogyindex.encoder.internal.ModelSource;
import org.jspecify.annotations.Nullable;

/**
 * A model that runs on this machine's processor: the built-in all-MiniLM-L6-v2, or a sentence-transformers folder that
 * holds an ONNX export. The model loads when the first text is encoded, and {@link #close} frees it. Thread-safe.
 */
public final class OnnxEncoder implements TextEncoder, AutoCloseable {
    /** The name of the built-in model. */
    public static final String MINILM = BuiltInMiniLm.NAME;

    private final ModelSource source;
    private final int threads;
    private final @Nullable String prompt;
    private final ModelSettings settings;
    private final Identity identity;

    /** A job of many batches should hear any advice once. */
    private final AtomicBoolean advised = new AtomicBoolean();

    /** Native memory must not be freed while a thread uses it. */
    private final ReadWriteLock use = new ReentrantReadWriteLock();

    private @Nullable LoadedModel loaded;
    private boolean closed;

    private OnnxEncoder(ModelSource source, int threads, @Nullable String prompt) {
        this.source = source;
        this.threads = threads;
        this.prompt = prompt;
        settings = source.settings(prompt);
        identity = settings.equals(source.settings(null))
                ? source.identity()
                : source.identity().withPrompt(settings.prompt());
    }

    /**
     * Opens {@value #MINILM}, or the model in a folder, to run on all cores.
     *
     * @throws BadInputException if there is no such folder, or its config asks for what cannot be honoured
     */
    public static OnnxEncoder open(String model) {
        return open(model, Parallel.allCores());
    }

    /** The same, on so many threads. No vector depends on their number. */
    public static OnnxEncoder open(String model, int threads) {
        Limits.requireRange("threads", threads, 1, Limits.THREADS);
        if (model.equals(MINILM)) {
            return new OnnxEncoder(new BuiltInMiniLm(), threads, null);
        }
        if (model.isEmpty() || !Files.isDirectory(Path.of(model))) {
            throw new BadInputException(
                    "model",
                    "there is no model folder '" + model + "'",
                    Hint.of(
                            "give %s, or a sentence-transformers folder on this machine; nothing is downloaded",
                            MINILM));
        }
        try {
            return new OnnxEncoder(new ModelFolder(Path.of(model)), threads, null);
        } catch (IOException e) {
            throw IoErrors.cannot("read the model " + model, e);
        }
    }

    /**
     * A new encoder of this model, which puts a prompt before each text, in place of the folder's default. Close it as
     * you would this one.
     *
     * @param value such as {@code "query: "}; or the name of a prompt that the folder declares; or empty, for none
     */
    public OnnxEncoder withPrompt(String value) {
        return new OnnxEncoder(source, threads, value);
    }

    /** Whether the identity is of a model that this class runs, and not that of a program's own encoder. */
    static boolean couldHave(Identity identity) {
        return identity.withPrompt(null).equals(new BuiltInMiniLm().identity())
                || identity.fingerprint().startsWith(ModelFolder.FINGERPRINT);
    }

    /** {@value #MINILM}, or the last part of the folder's path. */
    public String name() {
        return source.name();
    }

    @Override
    public Identity identity() {
        return identity;
    }

    @Override
    public float[][] encode(List<String> texts) {
        return encode(texts, Progress.NONE);
    }

    /**
     * {@inheritDoc} A text is cut off at the model's length limit.
     *
     * @throws BadInputException if the model cannot be loaded or run on this machine
     */
    @Override
    public float[][] encode(List<String> texts, Progress progress) {
        if (!texts.isEmpty() && !advised.getAndSet(true)) {
            source.advise(texts, prompt, progress);
        }
        use.readLock().lock();
        try {
            return texts.isEmpty() ? new float[0][] : load().encode(texts, threads, progress);
        } finally {
            use.readLock().unlock();
        }
    }

    private synchronized LoadedModel load() {
        if (closed) {
            throw new IllegalStateException("the encoder is closed");
        }
        if (loaded == null) {
            loaded = new LoadedModel(source, settings);
        }
        return loaded;
    }

    /** Waits for running calls, and frees the model. */
    @Override
    public void close() {
        use.writeLock().lock();
        try {
            if (!closed && loaded != null) {
                loaded.close();
            }
        } finally {
            closed = true;
            use.writeLock().unlock();
        }
    }
}
