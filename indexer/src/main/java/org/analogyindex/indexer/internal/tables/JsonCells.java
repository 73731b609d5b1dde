package org.analogyindex.indexer.internal.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.jspecify.annotations.Nullable;

/**
 * Turns JSON values into rows. Each key is a column, and a nested key is named by its path, as in {@code
 * translation.en}. A value may also be an array of cells, or one string. Arrays within a row are {@link ListCells}.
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

    /** Whether rows that are arrays hold tokens rather than cells, as the first of them tells. */
    private @Nullable Boolean arraysAreTokens;

    /** The keys that the rows so far have had. */
    public List<String> keys() {
        return List.copyOf(columns.keySet());
    }

    /** Reads the value whose first token the parser is on. */
    public TableRow read(JsonParser parser, long line) throws IOException {
        Map<String, List<String>> values = new LinkedHashMap<>();
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            for (int i = 1; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                readValue(parser, Integer.toString(i), values);
            }
            joinIfTokens(values);
        } else if (parser.currentToken() != null) {
            readValue(parser, "", values);
        }
        List<String> cells = new ArrayList<>();
        Map<Integer, List<String>> lists = new HashMap<>();
        for (Map.Entry<String, List<String>> value : values.entrySet()) {
            String key = value.getKey();
            List<String> texts = value.getValue();
            if (texts.size() > 1 && !key.contains(ListCells.MARK)) {
                return new TableRow(line, List.of(), "repeats a key");
            } else if (texts.stream().anyMatch(JsonCells::isBroken)) {
                return new TableRow(line, List.of(), "holds a \\u escape that is not a character");
            } else if (!texts.isEmpty() && (columns.containsKey(key) || columns.size() < KEY_COUNT_LIMIT)) {
                int column = columns.computeIfAbsent(key, unused -> columns.size());
                while (cells.size() <= column) {
                    cells.add("");
                }
                cells.set(column, texts.get(0));
                if (texts.size() > 1) {
                    lists.put(column, texts);
                }
            }
        }
        return new TableRow(line, cells, lists, null);
    }

    /** An array is a sentence's tokens if it has words, and then a final mark alone. */
    private void joinIfTokens(Map<String, List<String>> values) {
        List<String> items = values.values().stream().flatMap(List::stream).toList();
        if (arraysAreTokens == null && !items.isEmpty()) {
            arraysAreTokens = FinalMarks.indexIn(items.get(items.size() - 1)) == 0 && ListCells.areTokens(items);
        }
        if (Objects.equals(arraysAreTokens, true)) {
            values.clear();
            values.put("", List.of(String.join(" ", items)));
        }
    }

    private void readValue(JsonParser parser, String path, Map<String, List<String>> values) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            for (String key; (key = parser.nextFieldName()) != null; ) {
                parser.nextToken();
                readValue(parser, path.isEmpty() ? key : path + "." + key, values);
            }
        } else if (token == JsonToken.START_ARRAY) {
            readList(parser, path, values);
        } else if (values.size() < KEY_COUNT_LIMIT || columns.containsKey(path)) {
            boolean missing = token == JsonToken.VALUE_NULL || parser.isNaN();
            values.computeIfAbsent(path, unused -> new ArrayList<>()).add(missing ? "" : parser.getText());
        }
    }

    /** Lists of numbers, such as tags and vectors, are passed over. */
    private void readList(JsonParser parser, String path, Map<String, List<String>> values) throws IOException {
        String list = path + ListCells.MARK;
        boolean tokens = ListCells.isTokenName(path);
        Map<String, List<String>> items = new LinkedHashMap<>();
        for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; ) {
            if (!token.isNumeric() || tokens) {
                readValue(parser, list, items);
            }
        }
        items.forEach((column, texts) -> values.computeIfAbsent(column, unused -> new ArrayList<>())
                .addAll(column.indexOf(ListCells.MARK, list.length()) < 0 ? ListCells.texts(column, texts) : texts));
    }

    private static boolean isBroken(String text) {
        return text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }
}
