package org.analogyindex.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import org.analogyindex.core.TextEncoder;
import org.apache.commons.io.IOUtils;

/** all-MiniLM-L6-v2, from the class path, with the settings of its sentence-transformers folder. */
public final class BuiltInMiniLm implements ModelSource {
    public static final String NAME = "minilm";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public TextEncoder.Identity identity() {
        return new TextEncoder.Identity(NAME, "", "all-MiniLM-L6-v2");
    }

    @Override
    public ModelSettings settings() {
        return new ModelSettings("", false, 256, List.of(Pooling.MEAN), true, true, Integer.MAX_VALUE);
    }

    @Override
    public String tokenizer() throws IOException {
        return new String(read("all-minilm-l6-v2-tokenizer.json"), UTF_8);
    }

    @Override
    public OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws IOException, OrtException {
        return runtime.createSession(read("all-minilm-l6-v2.onnx"), options);
    }

    /** Reads into one array of the right size, where {@code readAllBytes} would need twice the model's 90 MB. */
    private static byte[] read(String resource) throws IOException {
        URL url = BuiltInMiniLm.class.getResource("/" + resource);
        if (url == null) {
            throw new FileNotFoundException(resource + " is not on the class path");
        }
        URLConnection entry = url.openConnection();
        try (InputStream in = entry.getInputStream()) {
            return IOUtils.readFully(in, entry.getContentLength());
        }
    }
}
