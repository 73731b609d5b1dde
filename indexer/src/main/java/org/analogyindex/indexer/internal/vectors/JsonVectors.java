package org.analogyindex.indexer.internal.vectors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.analogyindex.indexer.internal.files.LineReader;

/** Reads JSON Lines: on each line an object with a vector and perhaps its key, or a bare array. */
final class JsonVectors {
    /** The fields that may hold the key, the best first. */
    private static final List<String> KEYS = List.of("text", "sentence", "word", "key", "id", "_id");

    private static final List<String> VECTORS = List.of("vector", "embedding", "vectors", "embeddings", "values");

    /** Python writes NaN, which is then refused by its line as in any other format. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .build();

    private JsonVectors() {}

    static void read(LineReader lines, RowSink sink) throws IOException {
        for (String line; (line = lines.next()) != null; ) {
            try (JsonParser parser = JSON.createParser(line)) {
                while (parser.nextToken() != null) {
                    if (parser.currentToken() == JsonToken.START_OBJECT) {
                        readObject(lines, parser, sink);
                    } else {
                        sink.accept(null, numbers(lines, parser), "line " + lines.number());
                    }
                }
            } catch (JsonProcessingException e) {
                throw lines.fault(lines.number(), "is not valid JSON; give one whole object on each line");
            }
        }
    }

    private static void readObject(LineReader lines, JsonParser parser, RowSink sink) throws IOException {
        String key = null;
        int best = KEYS.size();
        double[] vector = null;
        for (String field; (field = parser.nextFieldName()) != null; ) {
            JsonToken value = parser.nextToken();
            String name = field.toLowerCase(Locale.ROOT);
            int rank = KEYS.indexOf(name);
            if (VECTORS.contains(name)) {
                if (vector != null) {
                    throw lines.fault(lines.number(), "has two vectors; keep one");
                }
                vector = numbers(lines, parser);
            } else if (rank >= 0 && rank < best && (value == JsonToken.VALUE_STRING || value.isNumeric())) {
                key = parser.getText();
                best = rank;
            } else {
                parser.skipChildren();
            }
        }
        if (vector == null) {
            throw lines.fault(lines.number(), "has no field \"vector\" or \"embedding\"");
        }
        sink.accept(key, vector, "line " + lines.number());
    }

    private static double[] numbers(LineReader lines, JsonParser parser) throws IOException {
        DoubleArrayList values = new DoubleArrayList();
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken().isNumeric()) {
                values.add(parser.getDoubleValue());
            }
        }
        if (parser.currentToken() != JsonToken.END_ARRAY) {
            throw lines.fault(lines.number(), "has a vector that is not a flat array of numbers");
        }
        return values.toDoubleArray();
    }
}
