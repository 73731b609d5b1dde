package org.analogyindex.indexer.internal.formats;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.indexer.internal.tables.CsvRows;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.apache.commons.lang3.StringUtils;

/**
 * How a file lists one token a line. Columns count from 0, and -1 is one that the file lacks.
 *
 * @param separator what parts a line's cells. A space stands for any run of white space, and a line feed for no cells.
 * @param vertical whether lines such as {@code <doc>} and {@code <s>} are markup
 * @param fields the name of each column
 * @param form the column of the token itself
 * @param counter the column that counts the words of each sentence
 * @param sentence the column that names each token's sentence
 * @param ends what shows the end of a sentence, apart from markup and the counter
 * @param headerLine the number of the last line of the header or title, or 0
 */
public record TokenLayout(
        char separator,
        boolean vertical,
        List<String> fields,
        int form,
        int counter,
        int sentence,
        Ends ends,
        long headerLine) {
    /** What ends a sentence. */
    public enum Ends {
        BLANK_LINE,
        FINAL_MARK,
        /** Markup, or the column of sentences, tells every end. */
        STATED
    }

    /** What a line is. */
    enum Line {
        TOKEN,
        BLANK,
        COMMENT,
        /** It stands between sentences, as {@code </s>}, {@code -DOCSTART-} and MeCab's {@code EOS} do. */
        BORDER,
        /** Any other tag. */
        MARKUP
    }

    static final List<String> CONLL_U =
            List.of("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc");

    /** A word's number, the range of a contraction such as {@code 3-4}, or a word that is only understood, as {@code 8.1}. */
    static final Pattern WORD_ID = Pattern.compile("(\\d{1,9})([-.]\\d{1,9})?");

    static final Pattern SENTENCE_TAG = Pattern.compile("(?i)</?(s|sent|sentence)[\\s>].*");

    private static final Pattern LAST_SLASH = Pattern.compile("/(?=[^/]+$)");
    private static final Pattern TAG = Pattern.compile("<[/!?]?[\\p{L}-](?!.*</)[^\t]*>");
    private static final Pattern BLOCK_TAG =
            Pattern.compile("(?i)</?(p|paragraph|doc|text|div|head|title|u|item)[\\s>].*");

    /** The token "#" and hashtags are no comments. */
    private static final Pattern COMMENT = Pattern.compile(
            "#\\s?[\\p{L}_][\\w.]*\\s?=.*|# \\p{L}\\p{Ll}+:? \\S*[^\\sO].*|# (newdoc|newpar)|#(begin|end) document.*");

    /** Whether it is CoNLL-U, or its forerunner or extension, whose fields have known meanings. */
    public boolean isTreebank() {
        return counter >= 0
                && fields.get(counter).equals("id")
                && (fields.equals(CONLL_U) || fields.contains("upos") || fields.contains("misc"));
    }

    static boolean isTag(String line) {
        return line.startsWith("<") && TAG.matcher(line).matches();
    }

    /** What a line is. Where no token starts a line, each line that starts with "#" is a comment. */
    static Line kindOf(String line, char separator, boolean vertical, boolean tokenFirst) {
        String text = line.strip();
        if (text.isEmpty() || (separator != '\n' && StringUtils.containsOnly(text, separator))) {
            return Line.BLANK;
        } else if (text.startsWith("#")
                && (!tokenFirst
                        || (separator == '\t' && !text.contains("\t"))
                        || COMMENT.matcher(text).matches())) {
            return Line.COMMENT;
        } else if (vertical && isTag(text)) {
            return SENTENCE_TAG.matcher(text).matches()
                            || BLOCK_TAG.matcher(text).matches()
                    ? Line.BORDER
                    : Line.MARKUP;
        }
        return text.contains("-DOCSTART-") || text.equals("EOS") ? Line.BORDER : Line.TOKEN;
    }

    /** The cells of a token's line, without a spreadsheet's quoting. */
    static List<String> cells(String line, char separator, boolean vertical) {
        String text = vertical ? line.strip() : line;
        if (separator == ' ') {
            return List.of(Normalization.singleSpaced(text).split(" ", -1));
        } else if ((separator == ',' || separator == ';') && text.contains("\"")) {
            List<TableRow> rows = CsvRows.sample(List.of(text), separator);
            return rows.isEmpty()
                    ? List.of("")
                    : rows.get(0).cells().stream().map(String::strip).toList();
        }
        // A token may hold a slash itself, as in "1/2/CD".
        String[] cells =
                separator == '/' ? LAST_SLASH.split(text, -1) : StringUtils.splitPreserveAllTokens(text, separator);
        for (int i = 0; i < cells.length; i++) {
            String cell = cells[i].strip();
            boolean quoted = cell.length() > 2 && cell.startsWith("\"") && cell.endsWith("\"");
            cells[i] = quoted ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"") : cell;
        }
        return Arrays.asList(cells);
    }

    /** Whether the token is a final mark and nothing else. */
    static boolean isFinalMark(String token) {
        return !token.isEmpty() && token.chars().allMatch(FinalMarks::isFinal);
    }
}
