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

    private @Nullable TableRow header;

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
        for (char separator : "\t ,;\n".toCharArray()) {
            if (separator == '\n'
                    || 2
                                    * tokens.stream()
                                            .filter(line -> line.indexOf(separator) >= 0)
                                            .count()
                            > tokens.size()) {
                TokenLayout layout = new TokenLayoutDetector(head, separator, vertical).layout(file);
                if (layout != null || separator == '\t') {
                    return layout;
                }
            }
        }
        return null;
    }

    private void addRow(TableRow row) {
        if (header == null
                && rows.size() < HeaderDetector.TITLE_ROWS
                && rows.stream().allMatch(title -> title.width() < row.width())
                && HeaderDetector.headsTokens(row)) {
            header = row;
            rows.clear();
            lastInBlock.clear();
        } else {
            rows.add(row);
        }
    }

    private @Nullable TokenLayout layout(String file) {
        if (rows.isEmpty()) {
            return null;
        }
        // Some formats have more columns in longer sentences.
        int width = rows.stream().mapToInt(TableRow::width).sorted().toArray()[rows.size() / 10];
        List<String> declared = treebankFields(file);
        if (declared != null) {
            return new TokenLayout(
                    separator,
                    vertical,
                    declared,
                    declared.indexOf("form"),
                    declared.indexOf("id"),
                    -1,
                    Ends.BLANK_LINE,
                    headerLine());
        }
        int form = first(0, width, column -> !isNumbering(column) && !tagsSpans(column));
        if (form < 0 || (separator == ' ' && !isEven()) || !most(form, token -> !token.contains("</"))) {
            return null;
        }
        int counter = first(0, form, this::countsWords);
        int sentence = counter >= 0 || lastInBlock.cardinality() > 2 ? -1 : first(0, form, this::namesSentences);
        int blocks = lastInBlock.cardinality();
        boolean parted = blocks > 1 && 3 * blocks <= 2 * rows.size() && rows.size() <= LONGEST_SENTENCE * blocks;
        boolean enclosed = vertical && isEnclosed();
        boolean spans = first(0, width, this::tagsSpans) >= 0;
        boolean tagged = first(form + 1, width, this::holdsTags) >= 0 && !holdsTags(form);
        boolean words = most(form, token -> !token.contains(" "));
        boolean sentences = enclosed
                || (spans && (parted || (words && hasRunningMarks(form))))
                || (words
                        && (isDeclared()
                                || (counter >= 0 && width >= PARSED_COLUMNS)
                                || (parted && blocksEndInMarks(form, tagged || width == 1))
                                || ((parted || sentence >= 0 || counter >= 0) && tagged && recurs(form))
                                || (hasRunningMarks(form) && recurs(form))));
        Ends ends = enclosed || sentence >= 0
                ? Ends.STATED
                : counter >= 0 || (parted && (!vertical || hasBlankLines())) ? Ends.BLANK_LINE : Ends.FINAL_MARK;
        List<String> fields =
                IntStream.range(0, width).mapToObj(column -> name(column, form)).toList();
        return sentences
                ? new TokenLayout(separator, vertical, fields, form, counter, sentence, ends, headerLine())
                : null;
    }

    /** The fields of CoNLL-U, or those that the file lists; or null if it is no treebank. */
    private @Nullable List<String> treebankFields(String file) {
        for (String line : head) {
            if (line.startsWith(FIELDS_COMMENT)) {
                List<String> fields = List.of(line.substring(FIELDS_COMMENT.length())
                        .strip()
                        .toLowerCase(Locale.ROOT)
                        .split("\\s+", -1));
                return fields.contains("form") ? fields : null;
            }
        }
        int usual = InputTable.commonest(rows.stream().map(TableRow::width).toList());
        boolean marked = FileNames.extension(file).equals(".conllu") || isDeclared();
        boolean parsed = most(6, cell -> cell.equals("_") || InputColumn.isNumber(cell))
                && rows.stream().anyMatch(row -> row.cells().contains("_"));
        boolean numbered = marked ? rows.stream().anyMatch(row -> row.cell(0).equals("1")) : parsed && countsOn(0);
        return usual == TokenLayout.CONLL_U.size() && numbered ? TokenLayout.CONLL_U : null;
    }

    private boolean isDeclared() {
        return head.stream()
                .anyMatch(line -> line.startsWith("-DOCSTART-")
                        || line.startsWith("# sent_id")
                        || line.startsWith("# text =")
                        || line.startsWith("#FORMAT=WebAnno"));
    }

    private boolean hasBlankLines() {
        return 2 * head.stream().filter(String::isBlank).count() > lastInBlock.cardinality();
    }

    /** Whether tokens stand within the tags of sentences. A vocabulary lists those tags too, but only once. */
    private boolean isEnclosed() {
        List<String> tags = head.stream()
                .map(String::strip)
                .filter(TokenLayout.SENTENCE_TAG.asMatchPredicate().and(TokenLayout::isTag))
                .toList();
        return tags.size() > 2
                || (!tags.isEmpty()
                        && head.stream()
                                .anyMatch(line -> TokenLayout.isTag(line.strip())
                                        && (line.contains("=") || line.contains("</doc>"))));
    }

    /** Whether the lines of a block have as many cells as each other, as lines of text seldom do. */
    private boolean isEven() {
        return 10
                        * count(i -> !lastInBlock.get(i)
                                && rows.get(i).width() != rows.get(i + 1).width())
                <= rows.size();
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
                && rows.stream()
                                .map(row -> row.cell(column))
                                .filter(cell -> cell.chars().anyMatch(Character::isUpperCase))
                                .distinct()
                                .count()
                        > 1;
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
        long names = rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .distinct()
                .count();
        long changes = count(
                i -> i > 0 && !cell(i, column).isEmpty() && !cell(i, column).equals(cell(i - 1, column)));
        return names > 1 && changes < names && 2 * names <= rows.size() && rows.size() <= LONGEST_SENTENCE / 2 * names;
    }

    /** Whether most blocks end in a final mark. With {@code joined}, it may hang on the last word, as in "tea.". */
    private boolean blocksEndInMarks(int form, boolean joined) {
        IntPredicate marked = i -> TokenLayout.isFinalMark(cell(i, form))
                || (joined && cell(i, form).matches("[\\p{L}&&[^\\p{Lo}]]+[.?!]"));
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
        String name = header == null ? "" : header.cell(column);
        return !name.isEmpty() && column >= form ? name : column == form ? "form" : "field " + (column + 1);
    }

    private int headerLine() {
        return header == null ? 0 : (int) header.line();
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
