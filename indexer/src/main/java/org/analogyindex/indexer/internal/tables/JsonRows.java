package org.analogyindex.indexer.internal.tables;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.List;
import org.analogyindex.indexer.internal.files.LineReader;
import org.jspecify.annotations.Nullable;

/** Rows of JSON Lines. A line that is not valid is refused alone, since the next starts afresh. */
final class JsonRows implements RowSource {
    private final LineReader lines;
    private final JsonCells cells = new JsonCells();

    JsonRows(LineReader lines) {
        this.lines = lines;
    }

    @Override
    public List<String> keys() {
        return cells.keys();
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        String line = lines.next();
        if (line == null) {
            return null;
        }
        try (JsonParser parser = JsonCells.JSON.createParser(line)) {
            parser.nextToken();
            TableRow row = cells.read(parser, lines.number());
            return parser.nextToken() == null ? row : refused("holds more than one JSON value");
        } catch (StreamConstraintsException e) {
            return refused(JsonCells.PAST_LIMITS);
        } catch (JsonProcessingException e) {
            return refused("is not valid JSON");
        }
    }

    private TableRow refused(String problem) {
        return new TableRow(lines.number(), List.of(), problem);
    }
}
