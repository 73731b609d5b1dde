package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of a {@link Workbook}. A row's number stands for its line, and a formula gives its saved value. */
final class SheetRows implements RowSource {
    private static final int ROW_LIMIT = 1 << 20;
    private static final int COLUMN_LIMIT = 1 << 14;

    private final String file;
    private final Workbook book;
    private final XmlCursor xml;
    private long number;

    SheetRows(String file, Workbook book, XmlCursor xml) {
        this.file = file;
        this.book = book;
        this.xml = xml;
    }

    @Override
    public boolean placesCells() {
        return true;
    }

    /** Reads on to the first row that is not blank, and tells whether there was none. */
    boolean isEmpty() throws IOException {
        TableRow row = next();
        while (row != null && row.isBlank()) {
            row = next();
        }
        return row == null;
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        if (!xml.find("row")) {
            return null;
        }
        number = Math.max(number + 1, NumberUtils.toLong(xml.attribute("r")));
        List<String> cells = new ArrayList<>();
        int column = -1;
        for (int row = xml.depth(); xml.nextWithin(row); ) {
            if (xml.name().equals("c")) {
                String place = xml.attribute("r");
                column = place == null ? column + 1 : columnOf(place);
                String value = readCell();
                if (number > ROW_LIMIT || column < 0 || column >= COLUMN_LIMIT) {
                    throw fault("is past a sheet's limit of 1,048,576 rows and 16,384 columns");
                }
                if (!value.isEmpty()) {
                    while (cells.size() <= column) {
                        cells.add("");
                    }
                    cells.set(column, value);
                }
            }
        }
        return new TableRow(number, cells);
    }

    /** The column of a place such as {@code AB7}, counting from 0. */
    private static int columnOf(String place) {
        int column = 0;
        for (int i = 0; i < Math.min(4, place.length()) && Character.isLetter(place.charAt(i)); i++) {
            column = 26 * column + Character.toUpperCase(place.charAt(i)) - 'A' + 1;
        }
        return column - 1;
    }

    private String readCell() throws IOException {
        String type = Objects.requireNonNullElse(xml.attribute("t"), "n");
        String value = "";
        for (int cell = xml.depth(); xml.nextWithin(cell); ) {
            if (xml.name().equals("is")) {
                value = Workbook.readString(xml);
            } else if (xml.name().equals("v")) {
                value = value(type, xml.text());
            }
        }
        return value;
    }

    private String value(String type, String saved) {
        String value = switch (saved.isEmpty() ? "" : type) {
            case "s" -> book.sharedString(NumberUtils.toInt(saved.strip(), -1));
            case "b" -> saved.equals("0") ? "FALSE" : "TRUE";
            case "e" -> ""; // An error such as #N/A is no text.
            default -> Workbook.unescape(saved);
        };
        if (value == null) {
            throw fault("refers to a text that the workbook lacks; save it again");
        }
        return value;
    }

    private BadInputException fault(String problem) {
        return new BadInputException(file + ": row " + number + " " + problem);
    }

    @Override
    public void close() throws IOException {
        book.close();
    }
}
