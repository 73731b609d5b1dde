package org.analogyindex.encoder;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes an ONNX graph in which the token with the id n has the vector (n, 1). Numbers are fields of onnx.proto. */
final class TinyGraph {
    enum Feature {
        /** Adds the output {@code sentence_embedding}, which is minus the first token's vector. */
        OWN_OUTPUT,
        /** Takes a decoder's cache, and adds its size to each id. */
        CACHE,
        /** Keeps the vectors in the file {@code weights.data}. */
        EXTERNAL_WEIGHTS
    }

    private static final int TOKENS = 256;
    private static final int FLOAT = 1;
    private static final int INT64 = 7;

    private TinyGraph() {}

    static void write(Path file, Feature... features) throws IOException {
        List<Feature> has = List.of(features);
        ByteBuffer table = ByteBuffer.allocate(TOKENS * 2 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int id = 0; id < TOKENS; id++) {
            table.putFloat(id).putFloat(1);
        }
        List<Object> graph = new ArrayList<>(List.of(2, "tiny", 11, value("input_ids", INT64, "texts", "tokens")));
        if (has.contains(Feature.EXTERNAL_WEIGHTS)) {
            Files.write(file.resolveSibling("weights.data"), table.array());
            byte[] location = message(1, "location", 2, "weights.data");
            graph.addAll(List.of(5, message(1, TOKENS, 1, 2, 2, FLOAT, 8, "table", 13, location, 14, 1)));
        } else {
            graph.addAll(List.of(5, message(1, TOKENS, 1, 2, 2, FLOAT, 8, "table", 9, table.array())));
        }
        String ids = has.contains(Feature.CACHE) ? "shifted" : "input_ids";
        if (has.contains(Feature.CACHE)) {
            graph.addAll(List.of(11, value("past_key_values.0.key", FLOAT, "texts", 2, "past", 4)));
            graph.addAll(List.of(1, message(4, "Size", 1, "past_key_values.0.key", 2, "size")));
            graph.addAll(List.of(1, message(4, "Add", 1, "input_ids", 1, "size", 2, ids)));
        }
        graph.addAll(List.of(1, message(4, "Gather", 1, "table", 1, ids, 2, "last_hidden_state")));
        graph.addAll(List.of(12, value("last_hidden_state", FLOAT, "texts", "tokens", 2)));
        if (has.contains(Feature.OWN_OUTPUT)) {
            byte[] axis = message(1, "axis", 3, 1, 20, 2);
            graph.addAll(List.of(5, message(2, INT64, 8, "zero", 9, new byte[Long.BYTES])));
            graph.addAll(List.of(1, message(4, "Gather", 1, "last_hidden_state", 1, "zero", 2, "first", 5, axis)));
            graph.addAll(List.of(1, message(4, "Neg", 1, "first", 2, "sentence_embedding")));
            graph.addAll(List.of(12, value("sentence_embedding", FLOAT, "texts", 2)));
        }
        Files.write(file, message(1, 8, 8, message(2, 17), 7, message(graph.toArray())));
    }

    /** An input or output. A size that is a name is left open. */
    private static byte[] value(String name, int type, Object... sizes) throws IOException {
        List<Object> shape = new ArrayList<>();
        for (Object size : sizes) {
            shape.addAll(List.of(1, message(size instanceof String ? 2 : 1, size)));
        }
        return message(1, name, 2, message(1, message(1, type, 2, message(shape.toArray()))));
    }

    /** A message, from each field's number and then its value. */
    private static byte[] message(Object... fields) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        for (int i = 0; i < fields.length; i += 2) {
            int field = (Integer) fields[i];
            if (fields[i + 1] instanceof Integer number) {
                out.writeInt64(field, number);
            } else if (fields[i + 1] instanceof String text) {
                out.writeString(field, text);
            } else {
                out.writeByteArray(field, (byte[]) fields[i + 1]);
            }
        }
        out.flush();
        return bytes.toByteArray();
    }
}
