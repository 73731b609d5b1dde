package org.analogyindex.indexer.internal.tables;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.indexer.internal.files.MessageExcerpts;

/**
 * A column of a table, as its first rows show it.
 *
 * @param index its place, from 0
 * @param name its header, or empty
 * @param values its first cells, trimmed, without the blank ones
 */
public record InputColumn(int index, String name, Kind kind, List<String> values) {
    /** What a column holds. */
    public enum Kind {
        EMPTY,
        ID,
        LANGUAGE,
        /** Numbers, dates, links, attributions and labels: never sentences. */
        OTHER,
        TEXT
    }

    private static final Pattern IDENTIFIER = Pattern.compile("(?=\\D*\\d)#?[\\w.:/-]*\\w");
    private static final Pattern LABEL = Pattern.compile("[\\w.:/;+-]*\\w");
    private static final Pattern METADATA = Pattern.compile(
            "\\\\N|(?i:true|false)|https?://\\S+|CC[- ]?(BY|0)\\b.*|[-+]?[$€£]?\\d[-+\\d\\h.,:/'TZeE]*[%€]?|[-+]?\\.\\d+",
            Pattern.DOTALL);

    /** The column at that index of the rows. */
    static InputColumn of(int index, String name, List<TableRow> rows) {
        List<String> values = rows.stream()
                .flatMap(row -> row.texts(index).stream())
                .map(String::strip)
                .filter(cell -> !cell.isEmpty())
                .toList();
        return new InputColumn(index, name.strip(), kindOf(name.strip(), values), values);
    }

    private static Kind kindOf(String name, List<String> values) {
        if (values.isEmpty()) {
            return HeaderDetector.isTextName(name) ? Kind.TEXT : Kind.EMPTY;
        } else if (name.contains(ListCells.MARK)) {
            // A list gives no row its id or language.
            boolean numbers = most(values, cell -> cell.codePoints().noneMatch(Character::isLetter));
            return !numbers && (ListCells.isTextName(name) || kindOf("", values) == Kind.TEXT) ? Kind.TEXT : Kind.OTHER;
        } else if (HeaderDetector.isTextName(name) && !most(values, InputColumn::isNumber)) {
            return Kind.TEXT;
        } else if (HeaderDetector.isLanguageName(name)) {
            return Kind.LANGUAGE;
        } else if (HeaderDetector.isIdName(name) && !most(values, InputColumn::isProse)) {
            return Kind.ID; // "id" is also the code of Indonesian.
        }
        long distinct = values.stream().distinct().count();
        if (most(values, cell -> kindOfCell(cell) == Kind.ID)) {
            return distinct * 4 > values.size() ? Kind.ID : Kind.OTHER;
        } else if (most(values, cell -> kindOfCell(cell) == Kind.ID || kindOfCell(cell) == Kind.OTHER)) {
            return Kind.OTHER;
        } else if (name.isEmpty() && most(values, cell -> Languages.isCode(cell) || cell.equals(Languages.UNKNOWN))) {
            return Kind.LANGUAGE;
        }
        boolean labels = distinct * 4 <= values.size() && most(values, LABEL.asMatchPredicate());
        return labels || HeaderDetector.isMetadataName(name) ? Kind.OTHER : Kind.TEXT;
    }

    /** What one trimmed cell looks like. */
    public static Kind kindOfCell(String cell) {
        if (isNumber(cell)) {
            return Kind.ID;
        } else if (METADATA.matcher(cell).matches()) {
            return Kind.OTHER;
        } else if (IDENTIFIER.matcher(cell).matches()) {
            return Kind.ID;
        }
        return Languages.isCode(cell) ? Kind.LANGUAGE : Kind.TEXT;
    }

    /** Whether the cell is a whole number. */
    public static boolean isNumber(String cell) {
        String digits = cell.strip();
        return !digits.isEmpty() && digits.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    /** Whether the text ends with a final mark or a quotation, as no column's name does. */
    static boolean endsSentence(String text) {
        return FinalMarks.endsSentence(text) || text.endsWith("\"") || text.endsWith("”") || text.endsWith("»");
    }

    private static boolean isProse(String cell) {
        return endsSentence(cell) || cell.split(" ", 3).length == 3;
    }

    /** Whether most cells read like sentences, rather than like names or single words. */
    public boolean isProse() {
        return values.stream().filter(InputColumn::isProse).count() * 2 > values.size();
    }

    public boolean isList() {
        return name.contains(ListCells.MARK);
    }

    /** Whether it holds ids, or numbers of any kind. */
    public boolean isNumeric() {
        return kind == Kind.ID
                || (kind == Kind.OTHER && most(values, cell -> cell.chars().anyMatch(Character::isDigit)));
    }

    /** Whether nine cells in ten pass the test. */
    public static boolean most(List<String> values, Predicate<String> test) {
        return values.stream().filter(test).count() * 10 >= values.size() * 9L;
    }

    /** The column as a message names it: {@code 2 (French)}, or {@code 2 ("Salut !")} if it has no header. */
    public String describe() {
        String hint = name.isEmpty() && !values.isEmpty() ? values.get(0) : name;
        return (index + 1) + (hint.isEmpty() ? "" : " (" + MessageExcerpts.quote(hint) + ")");
    }
}
