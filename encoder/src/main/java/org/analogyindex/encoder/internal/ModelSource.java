package org.analogyindex.encoder.internal;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import org.analogyindex.core.TextEncoder;

/** Where a model's parts come from. Only {@link #load} needs native code. */
public interface ModelSource {
    /** A short name, for reports. */
    String name();

    TextEncoder.Identity identity();

    ModelSettings settings();

    /** The text of its {@code tokenizer.json}. */
    String tokenizer() throws IOException;

    OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws IOException, OrtException;
}
