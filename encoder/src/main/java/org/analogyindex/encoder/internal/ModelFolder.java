package org.analogyindex.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.TextEncoder;
import org.apache.commons.io.FileUtils;

/** A sentence-transformers folder that holds an ONNX export. */
public final class ModelFolder implements ModelSource {
    /** How the fingerprint of every folder starts. */
    public static final String FINGERPRINT = "onnx-crc32c:";

    private final Path folder;
    private final Path network;
    private final Path tokenizer;
    private final ModelSettings settings;
    private final String fingerprint;

    /** Reads the settings, and a checksum of the files. */
    public ModelFolder(Path path) throws IOException {
        folder = path.toAbsolutePath().normalize();
        FolderConfig config = new FolderConfig(folder);
        network = findNetwork(config.transformer());
        tokenizer = config.transformer().resolve("tokenizer.json");
        if (!Files.isRegularFile(tokenizer)) {
            throw new BadInputException(
                    "model", folder + " has no tokenizer.json", Hint.of("save the model with a fast tokenizer"));
        }
        settings = config.settings();
        fingerprint = checksum();
    }

    @Override
    public String name() {
        return String.valueOf(folder.getFileName());
    }

    @Override
    public TextEncoder.Identity identity() {
        return new TextEncoder.Identity(folder.toString(), "", fingerprint);
    }

    @Override
    public ModelSettings settings() {
        return settings;
    }

    @Override
    public String tokenizer() throws IOException {
        return Files.readString(tokenizer);
    }

    @Override
    public OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws OrtException {
        return runtime.createSession(network.toString(), options);
    }

    /** {@code model.onnx}, here or under {@code onnx}, or else the only ONNX file of those two folders. */
    private Path findNetwork(Path transformer) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path place : List.of(transformer, transformer.resolve("onnx"))) {
            files(place).stream()
                    .filter(file -> file.toString().endsWith(".onnx"))
                    .forEach(found::add);
        }
        for (Path file : found) {
            if (found.size() == 1 || file.endsWith("model.onnx")) {
                return file;
            }
        }
        throw found.isEmpty()
                ? new BadInputException(
                        "model",
                        folder + " holds no ONNX export",
                        Hint.of("in Python, run SentenceTransformer(NAME, backend=\"onnx\").save(FOLDER)"))
                : new BadInputException(
                        "model",
                        folder + " holds " + found.size() + " ONNX exports",
                        Hint.of("name the one to use model.onnx"));
    }

    /** Covers the settings, the tokenizer, the network, and weights beside it such as {@code model.onnx_data}. */
    private String checksum() throws IOException {
        CRC32C checksum = new CRC32C();
        checksum.update(settings.signature().getBytes(UTF_8));
        List<Path> parts = new ArrayList<>(List.of(tokenizer));
        files(network.resolveSibling("")).stream()
                .filter(file -> file.toString().startsWith(network.toString()))
                .forEach(parts::add);
        for (Path part : parts) {
            FileUtils.checksum(part.toFile(), checksum);
        }
        return FINGERPRINT + Long.toHexString(checksum.getValue());
    }

    private static List<Path> files(Path place) throws IOException {
        if (!Files.isDirectory(place)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(place)) {
            return children.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
