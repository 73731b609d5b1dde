package org.analogyindex.indexer.internal.formats;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.formats.TokenLayout.Ends;
import org.analogyindex.indexer.internal.formats.TokenLayout.Line;
import org.analogyindex.indexer.internal.tables.HeaderDetector;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputTable;
import org.analogyindex.indexer.internal.tables.ListCells;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Judges whether a file's first lines list one token a line. Word lists, poems and tables of forms have short lines and
 * blank ones too, so it takes a sign of sentences: a format's own marks, a column that tags spans, final marks that stand
 * alone, or tagged words that come again and again.
 */
public final class TokenLayoutDetector {
    private static final String FIELDS_COMMENT = "# global.columns =";
    private static final Pattern SPAN_TAG = Pattern.compile("O|[BI]|[BIESLUM][-_].+");
    private static final Pattern DECLARATION = Pattern.compile("-DOCSTART-|# sent_id|# text =|#FORMAT=WebAnno");
    /** A word with its final mark. In a script without case, such a line may be a whole sentence. */
    private static final Pattern LAST_WORD = Pattern.compile("[\\p{L}&&[^\\p{Lo}]]+[" + FinalMarks.ALL + "]");

    /** Blank lines that are farther apart than this part documents, not sentences. */
    private static final int LONGEST_SENTENCE = 200;

    /** CoNLL-X and later formats have at least so many columns. */
    private static final int PARSED_COLUMNS = 8;

    private final List<String> head;
    private final char separator;
    private final boolean vertical;
    private final List<TableRow> rows = new ArrayList<>();
    /** The rows that a blank line or a border follows, and the last one. */
    private final BitSet lastInBlock = new BitSet();

    /** The header, or else the last title, or else an empty row on line 0. */
    private TableRow header = new TableRow(0, List.of());

    private TokenLayoutDetector(List<String> head, char separator, boolean vertical) {
        this.head = head;
        this.separator = separator;
        this.vertical = vertical;
        for (int i = 0; i < head.size(); i++) {
            Line kind = TokenLayout.kindOf(head.get(i), separator, vertical, false);
            if (kind == Line.TOKEN) {
                addRow(new TableRow(i + 1, TokenLayout.cells(head.get(i), separator, vertical)));
            } else if (!rows.isEmpty() && (kind == Line.BLANK || kind == Line.BORDER)) {
                lastInBlock.set(rows.size() - 1);
            }
        }
        lastInBlock.set(Math.max(0, rows.size() - 1));
    }

    /** The layout of a file with these first lines, or null if they are not one token a line. */
    public static @Nullable TokenLayout of(String file, List<String> head) {
        List<String> filled = head.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
        boolean vertical = !filled.isEmpty() && (TokenLayout.isTag(filled.get(0)) || filled.contains("</s>"));
        List<String> tokens = filled.stream()
                .filter(line -> !vertical || !TokenLayout.isTag(line))
                .toList();
        for (char separator : "\t,; |/\n".toCharArray()) {
            long holding =
                    tokens.stream().filter(line -> line.indexOf(separator) >= 0).count();
            if (separator == '\n' || 2 * holding > tokens.size()) {
                TokenLayout layout = new TokenLayoutDetector(head, separator, vertical).layout(file);
                if (layout != null || separator == '\t') {
                    return layout;
                }
            }
        }
        return null;
    }

    /** Titles fill one cell, above rows that fill more. */
    private void addRow(TableRow row) {
        boolean first = rows.size() < HeaderDetector.TITLE_ROWS
                && row.filled() > 1
                && rows.stream().allMatch(title -> title.filled() == 1);
        boolean heads = first && HeaderDetector.headsTokens(row);
        if (heads || (first && !rows.isEmpty() && separator != ' ')) {
            header = heads ? row : rows.get(rows.size() - 1);
            rows.clear();
            lastInBlock.clear();
        }
        if (!heads) {
            rows.add(row);
        }
    }

    private @Nullable TokenLayout layout(String file) {
        if (rows.isEmpty()) {
            return null;
        }
        int width = InputTable.commonest(rows.stream().map(TableRow::width).toList());
        List<String> known = treebankFields(file, width);
        if (known != null) {
            int form = known.indexOf("form");
            return new TokenLayout(
                    separator, vertical, known, form, known.indexOf("id"), -1, Ends.BLANK_LINE, header.line());
        }
        int headed = first(0, width, this::isHeadedAsTokens);
        int form = headed >= 0 ? headed : first(0, width, this::couldBeTokens);
        if (form < 0 || (separator == ' ' && !isEven()) || !most(form, token -> !token.contains("</"))) {
            return null;
        }
        int counter = first(0, form, this::countsWords);
        int sentence = counter >= 0 || lastInBlock.cardinality() > 2 ? -1 : first(0, form, this::namesSentences);
        boolean enclosed = vertical && isEnclosed();
        if (!enclosed && !showsSentences(width, form, counter >= 0, sentence >= 0)) {
            return null;
        }
        long blanks = head.stream().filter(String::isBlank).count();
        boolean blankLines = counter >= 0 || (isInBlocks() && (!vertical || 2 * blanks > lastInBlock.cardinality()));
        Ends ends = enclosed || sentence >= 0 ? Ends.STATED : blankLines ? Ends.BLANK_LINE : Ends.FINAL_MARK;
        List<String> fields =
                IntStream.range(0, width).mapToObj(column -> name(column, form)).toList();
        return new TokenLayout(separator, vertical, fields, form, counter, sentence, ends, header.line());
    }

    /** {@code counted} and {@code named} tell whether a column counts each sentence's words, or names the sentence. */
    private boolean showsSentences(int width, int form, boolean counted, boolean named) {
        long phrases = count(i -> cell(i, form).contains(" ")
                || (FinalMarks.indexIn(cell(i, form)) > 0 && !TokenLayout.isFinalMark(cell(i, form))));
        if (5 * phrases > 2L * rows.size()) {
            return false;
        }
        boolean spans = first(0, width, this::tagsSpans) >= 0;
        boolean tagged = spans || (first(0, width, this::holdsTags) >= 0 && !holdsTags(form));
        return isDeclared()
                || (counted && width >= PARSED_COLUMNS)
                || (isInBlocks() && blocksEndInMarks(form, tagged || width == 1))
                || ((isInBlocks() || counted || named) && spans)
                || ((isInBlocks() || counted) && tagged && recurs(form))
                || (hasRunningMarks(form) && (spans || recurs(form)));
    }

    /** Whether blank lines or borders part the rows into blocks as long as sentences. */
    private boolean isInBlocks() {
        int blocks = lastInBlock.cardinality();
        return blocks > 1 && 3 * blocks <= 2 * rows.size() && rows.size() <= LONGEST_SENTENCE * blocks;
    }

    /** A column "token" may also hold the tokens' numbers. */
    private boolean isHeadedAsTokens(int column) {
        return header.filled() > 1
                && ListCells.isTokenName(header.cell(column))
                && (distinct(column) == 0 || !isNumbering(column));
    }

    /** Tags may come first. They are fewer than the words after them, which tells them from words in capitals. */
    private boolean couldBeTokens(int column) {
        return !isNumbering(column)
                && !tagsSpans(column)
                && !(holdsTags(column) && distinct(column) < distinct(column + 1) && !holdsTags(column + 1));
    }

    /** The fields of CoNLL-U, or those that the file lists; or null if it is no treebank. */
    private @Nullable List<String> treebankFields(String file, int width) {
        for (String line : head) {
            if (line.startsWith(FIELDS_COMMENT)) {
                String names = line.substring(FIELDS_COMMENT.length()).toLowerCase(Locale.ROOT);
                List<String> fields = TokenLayout.cells(names, ' ', false);
                return fields.contains("form") ? fields : null;
            }
        }
        boolean marked = FileNames.extension(file).equals(".conllu") || isDeclared();
        boolean parsed = most(6, cell -> cell.equals("_") || InputColumn.isNumber(cell))
                && rows.stream().anyMatch(row -> row.cells().contains("_"));
        boolean numbered = marked ? rows.stream().anyMatch(row -> row.cell(0).equals("1")) : parsed && countsOn(0);
        return width == TokenLayout.CONLL_U.size() && numbered ? TokenLayout.CONLL_U : null;
    }

    private boolean isDeclared() {
        return head.stream().anyMatch(line -> DECLARATION.matcher(line).lookingAt());
    }

    /** Whether tokens stand within the tags of sentences. A vocabulary lists those tags too, but only once. */
    private boolean isEnclosed() {
        List<String> tags =
                head.stream().map(String::strip).filter(TokenLayout::isTag).toList();
        long edges = tags.stream()
                .filter(TokenLayout.SENTENCE_TAG.asMatchPredicate())
                .count();
        return edges > 2 || (edges > 0 && tags.stream().anyMatch(tag -> tag.contains("=") || tag.contains("</doc>")));
    }

    /** Whether the lines of a block have as many cells as each other, as lines of text seldom do. */
    private boolean isEven() {
        long changes = count(i ->
                !lastInBlock.get(i) && rows.get(i).width() != rows.get(i + 1).width());
        return 10 * changes <= rows.size();
    }

    /** Whether the column holds numbers and ids, if anything. */
    private boolean isNumbering(int column) {
        return most(column, cell -> cell.isEmpty() || cell.chars().anyMatch(Character::isDigit));
    }

    private boolean tagsSpans(int column) {
        return most(column, SPAN_TAG.asMatchPredicate())
                && count(i -> cell(i, column).matches("O|B[-_].+")) > 0;
    }

    /** Whether the column holds a few words in capitals, as parts of speech are written. */
    private boolean holdsTags(int column) {
        return most(column, cell -> cell.chars().noneMatch(c -> Character.isLetter(c) && !Character.isUpperCase(c)))
                && distinct(column, cell -> cell.chars().anyMatch(Character::isUpperCase)) > 1;
    }

    /** Whether the column counts on from 0 or 1, and starts again. */
    private boolean countsWords(int column) {
        return countsOn(column) && count(i -> i > 0 && number(i, column) <= 1 && number(i - 1, column) > 1) > 0;
    }

    private boolean countsOn(int column) {
        return most(column, TokenLayout.WORD_ID.asMatchPredicate())
                && number(0, column) <= 1
                && 2 * count(i -> i == 0 || number(i - 1, column) < 0 || number(i, column) == number(i - 1, column) + 1)
                        > rows.size();
    }

    /** Whether the column stays the same, or blank, for a few rows at a time. */
    private boolean namesSentences(int column) {
        long names = distinct(column);
        long changes = count(
                i -> i > 0 && !cell(i, column).isEmpty() && !cell(i, column).equals(cell(i - 1, column)));
        return names > 1 && changes < names && 2 * names <= rows.size() && rows.size() <= LONGEST_SENTENCE / 2 * names;
    }

    /** Whether most blocks end in a final mark. With {@code joined}, it may hang on the last word, as in "tea.". */
    private boolean blocksEndInMarks(int form, boolean joined) {
        IntPredicate marked = i -> TokenLayout.isFinalMark(cell(i, form))
                || (joined && LAST_WORD.matcher(cell(i, form)).matches());
        long ends = count(i -> lastInBlock.get(i)
                && i > 0
                && !lastInBlock.get(i - 1)
                && (marked.test(i) || (marked.test(i - 1) && !cell(i, form).matches(".*\\p{L}.*"))));
        return 2 * ends > lastInBlock.cardinality() && 2 * count(marked) <= rows.size();
    }

    /** Whether final marks stand alone among the words, as often as sentences end. A word list has each mark once. */
    private boolean hasRunningMarks(int form) {
        long marks = count(i -> TokenLayout.isFinalMark(cell(i, form)));
        return marks > 0
                && 100 * marks >= rows.size()
                && 2 * marks <= rows.size()
                && most(form, token -> TokenLayout.isFinalMark(token) || !FinalMarks.endsSentence(token));
    }

    /** Whether a good part of the tokens have come before with the same tags, though not just before. */
    private boolean recurs(int form) {
        long distinct = rows.stream()
                .map(row -> List.of(row.cell(form), row.cell(form + 1), row.cell(form + 2)))
                .distinct()
                .count();
        return 5 * distinct <= 4L * rows.size()
                && 5 * count(i -> i > 0 && cell(i, form).equals(cell(i - 1, form))) < rows.size();
    }

    private String name(int column, int form) {
        String name = header.filled() == 1 ? "" : header.cell(column);
        // A column of each word's language does not give the sentence one.
        boolean named = !name.isEmpty()
                && (column >= form || HeaderDetector.isWordName(name))
                && !HeaderDetector.isLanguageName(name);
        return named ? name : column == form ? "form" : "field " + (column + 1);
    }

    private long distinct(int column) {
        return distinct(column, cell -> !cell.isEmpty());
    }

    private long distinct(int column, Predicate<String> test) {
        return rows.stream()
                .map(row -> row.cell(column))
                .filter(test)
                .distinct()
                .count();
    }

    private String cell(int row, int column) {
        return rows.get(row).cell(column);
    }

    private int number(int row, int column) {
        return NumberUtils.toInt(cell(row, column), -1);
    }

    private boolean most(int column, Predicate<String> test) {
        return 10 * count(i -> test.test(cell(i, column))) >= 9L * rows.size();
    }

    private long count(IntPredicate row) {
        return IntStream.range(0, rows.size()).filter(row).count();
    }

    private static int first(int from, int to, IntPredicate column) {
        return IntStream.range(from, to).filter(column).findFirst().orElse(-1);
    }
}
