package org.analogyindex.encoder.internal;

import static java.util.Map.entry;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** The outputs of an ONNX file's graph, and the files that hold its weights. Reading these needs no native code. */
final class OnnxFile {
    /** The fields that lead there, as the message and field number of {@code onnx.proto}, with what each holds. */
    private static final Map<String, String> FIELDS = Map.ofEntries(
            entry("model 7", "graph"),
            entry("model 25", "function"),
            entry("function 7", "node"),
            entry("graph 1", "node"),
            entry("graph 5", "tensor"),
            entry("graph 12", "output"),
            entry("graph 15", "sparse tensor"),
            entry("output 1", "name"),
            entry("node 5", "attribute"),
            entry("attribute 5", "tensor"),
            entry("attribute 6", "graph"),
            entry("attribute 10", "tensor"),
            entry("attribute 11", "graph"),
            entry("attribute 22", "sparse tensor"),
            entry("attribute 23", "sparse tensor"),
            entry("sparse tensor 1", "tensor"),
            entry("sparse tensor 2", "tensor"),
            entry("tensor 13", "external data"),
            entry("external data 1", "key"),
            entry("external data 2", "value"));

    /** Protobuf's own limit on nested messages. */
    private static final int DEEPEST = 100;

    private final Set<String> outputs = new HashSet<>();
    private final Set<Path> weights = new TreeSet<>();
    private final Path file;

    OnnxFile(Path file) throws IOException {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            read(CodedInputStream.newInstance(in), "model", 0);
        } catch (InvalidProtocolBufferException e) {
            throw new BadInputException(
                    "model", file + " is no whole ONNX model", Hint.of("download it again, or run git lfs pull"), e);
        }
    }

    boolean gives(String output) {
        return outputs.contains(output);
    }

    /** The other files that the graph takes weights from, in the order of their names. */
    Set<Path> weights() {
        return weights;
    }

    private void read(CodedInputStream in, String message, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new InvalidProtocolBufferException("too deeply nested");
        }
        String key = "";
        String value = "";
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            String field = FIELDS.get(message + " " + WireFormat.getTagFieldNumber(tag));
            if (field == null || WireFormat.getTagWireType(tag) != WireFormat.WIRETYPE_LENGTH_DELIMITED) {
                in.skipField(tag);
                continue;
            }
            switch (field) {
                case "key" -> key = in.readString();
                case "value", "name" -> value = in.readString();
                default -> {
                    int outer = in.pushLimit(in.readRawVarint32());
                    read(in, field, depth + 1);
                    in.popLimit(outer);
                }
            }
        }
        if (message.equals("output") && depth == 2) { // Deeper ones belong to the branches of a node.
            outputs.add(value);
        } else if (key.equals("location")) {
            addWeights(value);
        }
    }

    private void addWeights(String location) {
        Path found = file.resolveSibling(location).normalize();
        if (!found.startsWith(file.getParent()) || !Files.isRegularFile(found)) {
            throw new BadInputException(
                    "model",
                    file + " takes weights from '" + location + "', which its folder lacks",
                    Hint.of("download that file too"));
        }
        weights.add(found);
    }
}
