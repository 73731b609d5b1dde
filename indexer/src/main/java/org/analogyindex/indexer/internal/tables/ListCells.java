package org.analogyindex.indexer.internal.tables;

import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;

/**
 * The cells of JSON and Parquet that are lists. Their columns are named as in {@code tokens[]} and {@code
 * messages[].content}. A list of tokens is one text, and each item of any other list is a text.
 */
public final class ListCells {
    /** What follows a list in the name of a column. */
    public static final String MARK = "[]";

    private static final Pattern TOKENS = Pattern.compile("(?i)(.*\\.)?(sentence_|text_)?(tokens?|words?|forms?)");
    private static final Pattern TEXTS =
            Pattern.compile("(?i)(.*\\.)?(content|value|text|sentence|utterance|dialog(ue)?|message)s?");

    private ListCells() {}

    /** The texts of one innermost list of that column. */
    public static List<String> texts(String column, List<String> items) {
        List<String> filled = items.stream().filter(item -> !item.isBlank()).toList();
        boolean tokens = isTokenName(column.substring(0, column.lastIndexOf(MARK)))
                || (column.endsWith(MARK) && areTokens(filled));
        return tokens && !filled.isEmpty() ? List.of(String.join(" ", filled)) : filled;
    }

    /** Whether a list's name says that it holds the text, as those of tokens and of a chat's messages do. */
    public static boolean isTextName(String column) {
        return isTokenName(column) || TEXTS.matcher(column.replace(MARK, "")).matches();
    }

    public static boolean isTokenName(String column) {
        return TOKENS.matcher(column.replace(MARK, "")).matches();
    }

    static boolean areTokens(List<String> items) {
        long sentences = items.stream()
                .filter(item -> FinalMarks.indexIn(item) > 0 && Character.isLetter(item.codePointAt(0)))
                .count();
        return 2 * sentences < items.size()
                && InputColumn.most(items, item -> !item.strip().contains(" "));
    }
}
