package org.analogyindex.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A sentence-transformers folder that holds an ONNX export. */
public final class ModelFolder implements ModelSource {
    /** How the fingerprint of every folder starts. */
    public static final String FINGERPRINT = "onnx-crc32c:";

    private final Path folder;
    private final Path network;
    private final FolderConfig config;
    private final FolderTokenizer tokenizer;
    private final boolean graphPools;
    private final String fingerprint;

    /** Reads the settings, and a checksum of the files. */
    public ModelFolder(Path path) throws IOException {
        folder = path.toAbsolutePath().normalize();
        config = new FolderConfig(folder);
        network = findNetwork(config.transformer());
        tokenizer = new FolderTokenizer(config.transformer(), config.modelType());
        OnnxFile graph = new OnnxFile(network);
        graphPools = graph.gives(OnnxNetwork.TEXT_OUTPUT);
        fingerprint = checksum(graph);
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
    public ModelSettings settings(@Nullable String prompt) {
        return config.settings(prompt, graphPools, tokenizer);
    }

    @Override
    public void advise(List<String> texts, @Nullable String prompt, Progress progress) {
        config.advise(name(), prompt, progress);
    }

    @Override
    public String tokenizer() {
        return tokenizer.json();
    }

    @Override
    public OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws OrtException {
        try {
            return runtime.createSession(network.toString(), options);
        } catch (OrtException e) {
            if (!String.valueOf(e.getMessage()).contains("escapes model directory")) {
                throw e;
            }
            throw new BadInputException(
                    "model",
                    "ONNX Runtime will not follow the links from " + network + " to weights in another folder",
                    Hint.of("use a copy that has no links, as 'cp -RL' and 'hf download --local-dir' make"),
                    e);
        }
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

    /**
     * Covers the settings, the tokenizer, the network, the files whose names start with its name, and all other weights.
     * Vector sets store this, so it may change only for a folder whose vectors do.
     */
    private String checksum(OnnxFile graph) throws IOException {
        CRC32C checksum = new CRC32C();
        checksum.update((settings(null).signature() + tokenizer.changes()).getBytes(UTF_8));
        Set<Path> parts = new LinkedHashSet<>(List.of(tokenizer.file()));
        files(network.resolveSibling("")).stream()
                .filter(file -> file.toString().startsWith(network.toString()))
                .forEach(parts::add);
        parts.addAll(graph.weights());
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
