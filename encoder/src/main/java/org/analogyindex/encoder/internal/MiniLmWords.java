package org.analogyindex.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.WordVectors;

/**
 * The vectors that the built-in model starts from, for those of its tokens that are whole English words. They are a table
 * near the start of its file, so reading them needs no native code and no run of the network.
 */
public final class MiniLmWords implements WordVectors {
    private static final String TABLE = "embeddings.word_embeddings.weight";
    private static final int DIMENSIONS = 384;

    // The numbers of some fields of onnx.proto.
    private static final int MODEL_GRAPH = 7;
    private static final int GRAPH_TENSOR = 5;
    private static final int TENSOR_NAME = 8;
    private static final int TENSOR_DATA = 9;

    @Override
    public Map<String, float[]> all() {
        return Collections.unmodifiableMap(Table.VECTORS);
    }

    @Override
    public boolean has(String word) {
        return Vocabulary.ROWS.containsKey(word);
    }

    @Override
    public float[] of(String word) {
        return Objects.requireNonNull(Table.VECTORS.get(word), word);
    }

    /** Read on first use. */
    private static final class Vocabulary {
        /** Each word's row of the table, in their order. */
        static final Map<String, Integer> ROWS = read();

        private static Map<String, Integer> read() {
            Map<String, Integer> rows = new LinkedHashMap<>();
            try (JsonParser json = new JsonFactory().createParser(BuiltInMiniLm.read(BuiltInMiniLm.TOKENIZER))) {
                while (json.nextToken() != JsonToken.START_OBJECT || !"vocab".equals(json.currentName())) {
                    Objects.requireNonNull(json.currentToken(), "the tokenizer has no vocabulary");
                }
                for (String token = json.nextFieldName(); token != null; token = json.nextFieldName()) {
                    int row = json.nextIntValue(-1);
                    if (isWord(token)) {
                        rows.put(token, row);
                    }
                }
            } catch (IOException e) {
                throw IoErrors.cannot("read the model " + BuiltInMiniLm.NAME, e);
            }
            return rows;
        }

        private static boolean isWord(String token) {
            for (int i = 0; i < token.length(); i++) {
                if (token.charAt(i) < 'a' || token.charAt(i) > 'z') {
                    return false;
                }
            }
            return true;
        }
    }

    /** Read on first use. */
    private static final class Table {
        static final Map<String, float[]> VECTORS = read();

        private static Map<String, float[]> read() {
            Map<String, float[]> vectors = new LinkedHashMap<>();
            try (InputStream file = BuiltInMiniLm.open(BuiltInMiniLm.NETWORK).getInputStream()) {
                CodedInputStream in = CodedInputStream.newInstance(file);
                enterTable(in);
                int rowBytes = DIMENSIONS * Float.BYTES;
                int next = 0;
                for (Map.Entry<String, Integer> word : Vocabulary.ROWS.entrySet()) {
                    in.skipRawBytes((word.getValue() - next) * rowBytes);
                    next = word.getValue() + 1;
                    float[] vector = new float[DIMENSIONS];
                    ByteBuffer.wrap(in.readRawBytes(rowBytes))
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .asFloatBuffer()
                            .get(vector);
                    vectors.put(word.getKey(), normalised(vector));
                }
            } catch (IOException e) {
                throw IoErrors.cannot("read the model " + BuiltInMiniLm.NAME, e);
            }
            return vectors;
        }

        private static void enterTable(CodedInputStream in) throws IOException {
            enter(in, MODEL_GRAPH);
            while (true) {
                int end = enter(in, GRAPH_TENSOR) + in.getTotalBytesRead();
                if (new String(in.readRawBytes(enter(in, TENSOR_NAME)), UTF_8).equals(TABLE)) {
                    enter(in, TENSOR_DATA);
                    return;
                }
                in.skipRawBytes(end - in.getTotalBytesRead());
            }
        }

        /** Skips to the content of the next field with that number, and returns its length. */
        private static int enter(CodedInputStream in, int field) throws IOException {
            for (int tag = in.readTag(); WireFormat.getTagFieldNumber(tag) != field; tag = in.readTag()) {
                in.skipField(tag);
            }
            return in.readRawVarint32();
        }

        private static float[] normalised(float[] vector) {
            float squares = 0;
            for (float value : vector) {
                squares += value * value;
            }
            float scale = (float) (1 / Math.sqrt(squares));
            for (int i = 0; i < vector.length; i++) {
                vector[i] *= scale;
            }
            return vector;
        }
    }
}
