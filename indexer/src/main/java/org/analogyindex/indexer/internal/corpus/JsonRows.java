package org.analogyindex.indexer.internal.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rows of JSON Lines. Each key is a column, and a nested key is named by its path, as in {@code translation.en}. A line
 * may also be an array of cells, or one string. Arrays within a row are passed over.
 */
final class JsonRows implements RowSource {
    private static final int NESTING_LIMIT = 64;
    private static final int KEY_LENGTH_LIMIT = 1024;
    private static final int KEY_COUNT_LIMIT = 1000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(NESTING_LIMIT)
                    .maxNameLength(KEY_LENGTH_LIMIT)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS) // Python writes NaN.
            .build();

    private final LineReader lines;
    private final Map<String, Integer> columns = new LinkedHashMap<>();

    JsonRows(LineReader lines) {
        this.lines = lines;
    }

    @Override
    public List<String> keys() {
        return List.copyOf(columns.keySet());
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        String line = lines.next();
        if (line == null) {
            return null;
        }
        List<String> cells = new ArrayList<>();
        String problem = null;
        try (JsonParser parser = JSON.createParser(line)) {
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                for (int i = 1; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                    readValue(parser, Integer.toString(i), cells);
                }
            } else if (parser.currentToken() != null) {
                readValue(parser, "", cells);
            }
            if (parser.nextToken() != null) {
                problem = "holds more than one JSON value";
            } else if (cells.stream().anyMatch(JsonRows::isBroken)) {
                problem = "holds a \\u escape that is not a character";
            }
        } catch (StreamConstraintsException e) {
            problem = "is past the JSON limits of " + NESTING_LIMIT + " levels of nesting and 1,024 characters a key";
        } catch (JsonProcessingException e) {
            problem = "is not valid JSON, or repeats a key";
        }
        return new TableRow(lines.number(), problem == null ? cells : List.of(), problem);
    }

    private void readValue(JsonParser parser, String path, List<String> cells) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            for (String key; (key = parser.nextFieldName()) != null; ) {
                parser.nextToken();
                readValue(parser, path.isEmpty() ? key : path + "." + key, cells);
            }
        } else if (token == JsonToken.START_ARRAY) {
            parser.skipChildren();
        } else if (columns.containsKey(path) || columns.size() < KEY_COUNT_LIMIT) {
            int column = columns.computeIfAbsent(path, unused -> columns.size());
            while (cells.size() <= column) {
                cells.add("");
            }
            boolean missing = token == JsonToken.VALUE_NULL || parser.isNaN();
            cells.set(column, missing ? "" : parser.getText());
        }
    }

    private static boolean isBroken(String text) {
        return text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }
}
