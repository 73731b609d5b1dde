package org.analogyindex.indexer.internal.formats;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.indexer.internal.files.BoundedText;
import org.analogyindex.indexer.internal.files.FileContent;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.analogyindex.indexer.internal.tables.HeaderDetector;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.JsonCells;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a JSON document, one value in memory at a time. They are the items of its one list, which is the whole
 * document or lies within objects, as in <code>{"data": [...]}</code>. An object with numbers for keys is a list too. Where
 * there are several lists, the user names one by its path. Indented objects that follow each other are rows as well.
 */
public final class JsonDocumentRows implements RowSource {
    /** What the start of a text shows. */
    public enum Shape {
        /** Plain text, or JSON Lines. */
        OTHER,
        /** Objects that are each a row, on more than one line. */
        RECORDS,
        DOCUMENT
    }

    private static final int LISTED_PATHS = 100;

    /** A start that no line of text or of JSON Lines has: an array of objects, or an indented first value. */
    private static final Pattern OPENING = Pattern.compile("\\[\\s*\\{\\s*\"|[\\[{]\\h*\\R\\s*\"");

    private final String file;
    private final @Nullable String wanted;
    private final BoundedText text;
    private final JsonParser parser;
    private final JsonCells cells = new JsonCells();
    private final List<String> lists = new ArrayList<>();
    private boolean inList;
    private boolean found;

    public JsonDocumentRows(String file, FileContent content, Charset encoding, Shape shape, @Nullable String wanted)
            throws IOException {
        this.file = file;
        this.wanted = wanted;
        this.text = new BoundedText(file, content, encoding);
        this.parser = JsonCells.JSON.createParser(text);
        this.inList = shape == Shape.RECORDS;
        this.found = inList;
    }

    /** Judges a text that starts with a bracket or a brace, by as much of it as one line may hold. */
    public static Shape shapeOf(String start, boolean whole, String extension) throws IOException {
        String firstLine = start.lines().findFirst().orElse("").strip();
        boolean namedAsLines = extension.equals(".jsonl") || extension.equals(".ndjson");
        try (JsonParser parser = JsonCells.JSON.createParser(start)) {
            boolean array = parser.nextToken() == JsonToken.START_ARRAY;
            boolean named = false;
            boolean nested = false;
            try {
                for (JsonToken token; !parser.getParsingContext().inRoot() && (token = parser.nextToken()) != null; ) {
                    nested |= token == JsonToken.START_ARRAY
                            || (token == JsonToken.FIELD_NAME && InputColumn.isNumber(parser.currentName()));
                    named |= token == JsonToken.START_ARRAY
                            && "tokens".equals(parser.currentName())
                            && parser.getParsingContext().getNestingDepth() == 2
                            && !extension.equals(".json");
                    named |= token == JsonToken.VALUE_STRING
                            && parser.getParsingContext().getNestingDepth() == 1
                            && HeaderDetector.isTextName(Objects.requireNonNullElse(parser.currentName(), ""));
                }
            } catch (JsonProcessingException e) {
                // The sample is cut off, or the text is broken. A broken first line alone does not make a document.
                boolean cutOff = !whole && parser.currentLocation().getCharOffset() > start.length() / 2;
                boolean opens = OPENING.matcher(start).lookingAt();
                boolean lone = start.strip().equals(firstLine) && extension.equals(".json");
                boolean meant = opens || lone || (array && extension.equals(".json"));
                return cutOff || (meant && !namedAsLines) ? Shape.DOCUMENT : Shape.OTHER;
            }
            int end = (int) parser.currentLocation().getCharOffset();
            boolean oneLine = end <= firstLine.length();
            boolean alone = start.substring(end).isBlank();
            if (start.lastIndexOf('"', end) < 0 && !extension.equals(".json")) {
                return Shape.OTHER; // It holds no string, as "[1]" in a list of notes.
            } else if (array) {
                return !oneLine || (alone && !namedAsLines) ? Shape.DOCUMENT : Shape.OTHER;
            }
            return alone && nested && !named ? Shape.DOCUMENT : oneLine ? Shape.OTHER : Shape.RECORDS;
        }
    }

    @Override
    public List<String> keys() {
        return cells.keys();
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        try {
            while (true) {
                JsonToken token = advance();
                if (token == null) {
                    return end();
                } else if (inList && token.isStructEnd()) {
                    inList = false;
                } else if (inList && token != JsonToken.FIELD_NAME) {
                    return cells.read(parser, parser.currentTokenLocation().getLineNr());
                } else if (!inList && startsList(token)) {
                    enterList();
                }
            }
        } catch (StreamConstraintsException e) {
            throw fault(JsonCells.PAST_LIMITS, e);
        } catch (JsonProcessingException e) {
            throw fault("is not valid JSON, or the file is cut short there", e);
        }
    }

    private @Nullable JsonToken advance() throws IOException {
        text.startRecord();
        return parser.nextToken();
    }

    private boolean startsList(JsonToken token) throws IOException {
        return token == JsonToken.START_ARRAY
                || (token == JsonToken.FIELD_NAME
                        && parser.getParsingContext().getCurrentIndex() == 0
                        && InputColumn.isNumber(parser.currentName()));
    }

    /** Starts on the items of this list if it is the one to read, and otherwise passes over them. */
    private void enterList() throws IOException {
        JsonStreamContext list = parser.getParsingContext();
        String path = list.getParent().pathAsPointer().toString().replaceFirst("/", "");
        if (!lists.contains(path) && lists.size() < LISTED_PATHS) {
            lists.add(path);
        }
        inList = wanted == null ? lists.size() == 1 : wanted.equals(path);
        found |= inList;
        for (int depth = list.getNestingDepth();
                !inList && parser.getParsingContext().getNestingDepth() >= depth; ) {
            advance();
        }
    }

    private @Nullable TableRow end() {
        if (lists.isEmpty() && !found) {
            throw new BadInputException(file + " holds no list; give an array of sentences, or of objects");
        } else if (!found || (wanted == null && lists.size() > 1)) {
            throw Unpacker.choosePart(file, "lists", wanted, lists);
        }
        return null;
    }

    private BadInputException fault(String problem, JsonProcessingException cause) {
        return new BadInputException(
                null,
                file + ": line " + parser.currentLocation().getLineNr() + " " + problem,
                Hint.of("mend it or, if it is plain text, read whole lines with %s 0", Hint.option("column")),
                cause);
    }
}
