package org.analogyindex.indexer.internal.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns JSON values into rows. Each key is a column, and a nested key is named by its path, as in {@code
 * translation.en}. A value may also be an array of cells, or one string. Arrays within a row are passed over.
 */
public final class JsonCells {
    /** What a value that breaks the parser's limits is said to do, reading on from "line 7 ". */
    public static final String PAST_LIMITS =
            "is past the JSON limits of 64 levels of nesting and 1,024 characters a key";

    public static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(64)
                    .maxNameLength(1024)
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS) // Python writes NaN.
            .build();

    private static final int KEY_COUNT_LIMIT = 1000;

    private final Map<String, Integer> columns = new LinkedHashMap<>();

    /** The keys that the rows so far have had. */
    public List<String> keys() {
        return List.copyOf(columns.keySet());
    }

    /** Reads the value whose first token the parser is on. */
    public TableRow read(JsonParser parser, long line) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        boolean distinct = true;
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            for (int i = 1; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                distinct &= readValue(parser, Integer.toString(i), values);
            }
        } else if (parser.currentToken() != null) {
            distinct = readValue(parser, "", values);
        }
        if (!distinct) {
            return new TableRow(line, List.of(), "repeats a key");
        }
        List<String> cells = new ArrayList<>();
        for (Map.Entry<String, String> value : values.entrySet()) {
            if (isBroken(value.getValue())) {
                return new TableRow(line, List.of(), "holds a \\u escape that is not a character");
            } else if (columns.containsKey(value.getKey()) || columns.size() < KEY_COUNT_LIMIT) {
                int column = columns.computeIfAbsent(value.getKey(), unused -> columns.size());
                while (cells.size() <= column) {
                    cells.add("");
                }
                cells.set(column, value.getValue());
            }
        }
        return new TableRow(line, cells);
    }

    /** Returns false if a key came twice. */
    private boolean readValue(JsonParser parser, String path, Map<String, String> values) throws IOException {
        JsonToken token = parser.currentToken();
        boolean distinct = true;
        if (token == JsonToken.START_OBJECT) {
            for (String key; (key = parser.nextFieldName()) != null; ) {
                parser.nextToken();
                distinct &= readValue(parser, path.isEmpty() ? key : path + "." + key, values);
            }
        } else if (token == JsonToken.START_ARRAY) {
            parser.skipChildren();
        } else if (values.size() < KEY_COUNT_LIMIT || columns.containsKey(path)) {
            boolean missing = token == JsonToken.VALUE_NULL || parser.isNaN();
            distinct = values.put(path, missing ? "" : parser.getText()) == null;
        }
        return distinct;
    }

    private static boolean isBroken(String text) {
        return text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }
}
