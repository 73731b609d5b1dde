package org.analogyindex.encoder.internal;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.jspecify.annotations.Nullable;

/** Where a model's parts come from. Only {@link #load} needs native code. */
public interface ModelSource {
    /** A short name, for reports. */
    String name();

    /** The identity with the default prompt. */
    TextEncoder.Identity identity();

    /** The settings with that prompt, or with the model's default if it is null. */
    ModelSettings settings(@Nullable String prompt);

    /** Notes whatever makes this model a poor way to encode these texts. */
    void advise(List<String> texts, @Nullable String prompt, Progress progress);

    /** The text of its {@code tokenizer.json}. */
    String tokenizer() throws IOException;

    OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws IOException, OrtException;
}
