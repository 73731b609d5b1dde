package org.analogyindex.indexer.internal.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;

/** Recognises the title and header rows of corpora and question files, and what a column's name says about it. */
public final class HeaderDetector {
    /** How far down the header may stand, not counting blank rows. */
    public static final int TITLE_ROWS = 10;

    /** The names of a column that gives each question's group, the likeliest first. */
    public static final List<String> GROUP_NAMES = List.of("group", "section", "category", "relation");

    private static final Pattern TERM = Pattern.compile(
            "id|[a-d]|[ab](\\*| ?star|')|(sentence|word|text|term) ?[a-d1-4]|expected|answer|gold|source|target");
    private static final Pattern WORD = Pattern.compile("(word|token|form|lemma)s?");
    private static final Pattern ANNOTATION =
            Pattern.compile("([ux]?pos|ner|ne|bio|iob|chunk|entity|label)s?( ?tags?)?");
    private static final Pattern TEXT = Pattern.compile("texts?|sentences?");
    private static final Pattern ID = Pattern.compile("(.* )?(id|uid|uuid|idx)|(sentence|row)id|index|no|nr|number|#");
    private static final Pattern LANGUAGE = Pattern.compile("(.* )?(lang|language|locale)( code)?");
    private static final Pattern METADATA = Pattern.compile(
            "attribution|licen[cs]e|author|owner|user( ?name)?|speaker|date|url|label|category|tags?|split|score|role");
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

    public static boolean isWordName(String name) {
        return is(WORD, name);
    }

    public static boolean isLanguageName(String name) {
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

    /** Whether the row heads a file of one token a line. The token "word" may have the lemma "word", which is no header. */
    public static boolean headsTokens(TableRow row) {
        long names = row.cells().stream()
                .filter(cell -> isColumnName(cell) || isWordName(cell) || is(ANNOTATION, cell))
                .map(cell -> cell.toLowerCase(Locale.ROOT).replaceFirst("s$", ""))
                .distinct()
                .count();
        return names > (row.cells().stream().anyMatch(cell -> isWordName(cell) || isTextName(cell)) ? 1 : 2);
    }

    /** Dropping a question is worse than asking a header, so only the usual names count, above longer questions. */
    public static boolean headsQuestions(TableRow row, List<TableRow> body, int columns) {
        List<String> names = filled(row).stream()
                .filter(cell -> !GROUP_NAMES.contains(cell.toLowerCase(Locale.ROOT)))
                .limit(columns)
                .toList();
        return names.size() == columns
                && names.stream().allMatch(name -> is(TERM, name) || (columns == 1 && isColumnName(name)))
                && body.stream().anyMatch(below -> below.cells().stream().anyMatch(cell -> cell.length() > 2));
    }

    /** The header's place, or -1. A title fills fewer cells than the rows do. So may a header, where its first cell stands over row numbers. */
    static int findHeader(List<TableRow> sample, BiPredicate<TableRow, List<TableRow>> isHeader) {
        int usual = InputTable.commonest(sample.stream().map(TableRow::filled).toList());
        int firstFull = firstFullRow(sample, usual);
        List<Integer> places = new ArrayList<>(List.of(firstFull));
        if (firstFull > 0 && sample.get(firstFull - 1).width() > 1) {
            places.add(firstFull - 1);
        }
        for (int place : places) {
            if (place < sample.size() && isHeader.test(sample.get(place), sample.subList(place + 1, sample.size()))) {
                return place;
            }
        }
        // A title may be as full as the rows: in a single column, or as "Exported,2024". Then only a sure name counts.
        for (int place = 0; place < Math.min(TITLE_ROWS, sample.size()); place++) {
            TableRow row = sample.get(place);
            if (row.cells().stream().anyMatch(HeaderDetector::isTextName)
                    && isHeader.test(row, sample.subList(place + 1, sample.size()))) {
                return place;
            }
        }
        return -1;
    }

    private static int firstFullRow(List<TableRow> sample, int usual) {
        for (int place = 0; place < Math.min(TITLE_ROWS, sample.size()); place++) {
            if (sample.get(place).filled() >= usual) {
                return place;
            }
        }
        return 0;
    }

    /**
     * With no header, leading rows of one cell are titles if the other rows have an id and more. So they are if they
     * have no separator and no final mark, where every other row has several cells.
     */
    static int titles(List<TableRow> sample) {
        int titles = 0;
        while (titles < Math.min(TITLE_ROWS, sample.size())
                && sample.get(titles).width() == 1
                && !InputColumn.isNumber(sample.get(titles).cell(0))) {
            titles++;
        }
        List<TableRow> body = sample.subList(titles, sample.size());
        boolean standApart = body.size() > titles
                && body.stream().allMatch(row -> row.width() > 1)
                && sample.subList(0, titles).stream()
                        .allMatch(row -> row.cells().size() == 1 && !FinalMarks.endsSentence(row.cell(0)));
        return standApart || InputColumn.of(0, "", body).kind() == InputColumn.Kind.ID ? titles : 0;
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
