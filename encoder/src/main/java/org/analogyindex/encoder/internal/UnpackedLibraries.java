package org.analogyindex.encoder.internal;

import java.lang.reflect.Field;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/**
 * The temporary folder into which ONNX Runtime unpacks its native libraries. At exit that library deletes the folder
 * before the files in it, and so would leave an empty one behind on every run.
 */
final class UnpackedLibraries {
    private UnpackedLibraries() {}

    /** Has the folder deleted at exit. ONNX Runtime must have been loaded. */
    static void deleteOnExit() {
        try {
            Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("tempDirectory");
            field.setAccessible(true);
            if (field.get(null) instanceof Path folder) {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
            }
        } catch (ReflectiveOperationException | RuntimeException ignored) {
            // Another version of the library, or a JVM that is stopping: an empty folder must not fail the encoder.
        }
    }
}
