package org.analogyindex.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import org.analogyindex.encoder.OnnxEncoder;

/** The arguments that name a model: {@code minilm}, or a folder. */
public final class Models {
    private Models() {}

    public static boolean isModel(String argument) {
        return argument.equals(OnnxEncoder.MINILM) || Files.isDirectory(Path.of(argument));
    }

    /** The encoder, which loads its model on first use. The caller closes it. */
    public static OnnxEncoder open(String argument, int threads) {
        return OnnxEncoder.open(argument, threads);
    }
}
