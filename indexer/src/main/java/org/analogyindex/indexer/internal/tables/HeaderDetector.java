package org.analogyindex.indexer.internal.tables;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Recognises header rows, and what a column's name says about it. */
public final class HeaderDetector {
    private static final Pattern TEXT = Pattern.compile("texts?|sentences?");
    private static final Pattern ID = Pattern.compile("(.* )?(id|uid|uuid|idx)|(sentence|row)id|index|no|nr|number|#");
    private static final Pattern LANGUAGE = Pattern.compile("(.* )?(lang|language|locale)( code)?");
    private static final Pattern METADATA = Pattern.compile(
            "attribution|licen[cs]e|author|owner|user( ?name)?|speaker|date|url|label|category|tags?|split|score");
    private static final Pattern OTHER = Pattern.compile("(.* )?(sentence|text|source|target|src|tgt|translation"
            + "|original|phrase|utterance|caption|content|question|query|answer|premise|hypothesis|word|lemma|form)s?"
            + "( ?\\w)?");

    private HeaderDetector() {}

    public static boolean isTextName(String name) {
        return is(TEXT, name);
    }

    public static boolean isIdName(String name) {
        return is(ID, name);
    }

    static boolean isLanguageName(String name) {
        return is(LANGUAGE, name);
    }

    static boolean isMetadataName(String name) {
        return is(METADATA, name);
    }

    /** Whether the cell is one of the usual names of a column. */
    public static boolean isColumnName(String cell) {
        return isTextName(cell) || isIdName(cell) || isLanguageName(cell) || isMetadataName(cell) || is(OTHER, cell);
    }

    /** Whether the row, seen alone, is plainly a header: at least half of it is usual names or languages. */
    static boolean namesColumns(TableRow row) {
        List<String> cells = filled(row);
        long names = cells.stream()
                .filter(cell -> isColumnName(cell) || namesLanguage(cell))
                .count();
        return couldBeHeader(cells)
                && ((names >= 2 && names * 2 >= cells.size()) || cells.stream().anyMatch(HeaderDetector::isTextName));
    }

    /** Whether the row heads a corpus table with this body. */
    public static boolean headsCorpus(TableRow row, List<TableRow> body) {
        List<String> cells = filled(row);
        if (row.cells().size() == 1) {
            List<String> below = InputColumn.of(0, "", body).values();
            boolean label = row.cell(0).strip().matches("[\\p{Alpha}_]+");
            return isColumnName(row.cell(0))
                    || (label && below.size() > 1 && InputColumn.most(below, InputColumn::endsSentence));
        }
        boolean overSentences = couldBeHeader(cells);
        boolean anyText = false;
        boolean overIds = false;
        for (int i = 0; i < row.width(); i++) {
            InputColumn column = InputColumn.of(i, "", body);
            String cell = row.cell(i).strip();
            if (column.kind() == InputColumn.Kind.TEXT) {
                anyText = true;
                if (InputColumn.endsSentence(cell)) {
                    return false;
                }
                overSentences &= isShort(cell) && InputColumn.most(column.values(), InputColumn::endsSentence);
            } else if (column.kind() == InputColumn.Kind.LANGUAGE && Languages.isCode(cell)) {
                return false; // The row has a language where the others have theirs.
            } else if (column.kind() == InputColumn.Kind.ID && !cell.isEmpty()) {
                if (InputColumn.kindOfCell(cell) == InputColumn.Kind.ID) {
                    return false;
                }
                overIds = isShort(cell) && cells.size() > 1;
            }
        }
        return overIds || namesColumns(row) || (anyText && overSentences);
    }

    private static boolean namesLanguage(String cell) {
        return isShort(cell) && (Languages.isKnown(cell) || Languages.inName(cell) != null);
    }

    private static boolean couldBeHeader(List<String> cells) {
        return !cells.isEmpty() && cells.stream().noneMatch(InputColumn::endsSentence);
    }

    private static boolean isShort(String cell) {
        return cell.split(" ", 4).length <= 3;
    }

    private static List<String> filled(TableRow row) {
        return row.cells().stream()
                .map(String::strip)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private static boolean is(Pattern names, String cell) {
        String name = cell.strip();
        if (name.length() > 40 || !isShort(name)) {
            return false;
        }
        // "Sentence ID", "sentence_id" and "meta.id" are alike.
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[_.-]", " ");
        return names.matcher(plain).matches();
    }
}
