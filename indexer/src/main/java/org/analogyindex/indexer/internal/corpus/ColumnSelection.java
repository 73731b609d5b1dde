package org.analogyindex.indexer.internal.corpus;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.tables.HeaderDetector;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputColumn.Kind;
import org.analogyindex.indexer.internal.tables.InputTable;
import org.analogyindex.indexer.internal.tables.Languages;
import org.analogyindex.indexer.internal.tables.ListCells;
import org.jspecify.annotations.Nullable;

/** The column of a table that is read as text, with the columns that give that text's id, language and translation. */
record ColumnSelection(
        InputColumn text,
        @Nullable InputColumn id,
        @Nullable InputColumn language,
        @Nullable InputColumn translation) {
    /** Takes the column that the user named, or the one that is plainly the text, or else lists the choices. */
    static ColumnSelection of(String file, InputTable table, ReadOptions options) {
        List<InputColumn> columns = table.columns();
        String named = options.column();
        InputColumn translation =
                options.translation() == null ? null : translationIn(file, columns, options.translation());
        InputColumn text =
                named != null ? named(file, table, named) : plainly(file, table, options.lang(), translation);
        if (text.equals(translation)) {
            throw new BadInputException(
                    "translation",
                    file + ": column " + text.describe() + " cannot be both the text and its translation",
                    Hint.of("give %s and %s different columns", Hint.option("column"), Hint.option("translation")));
        }
        return new ColumnSelection(text, idOf(text, columns), languageOf(text, columns), translation);
    }

    /** The columns that could be the text. */
    static List<InputColumn> candidates(List<InputColumn> columns) {
        List<InputColumn> texts = withLists(where(columns, column -> column.kind() == Kind.TEXT));
        if (texts.isEmpty()) {
            // Short words look like language codes, and a lone column is the text unless it holds numbers.
            List<InputColumn> filled = where(
                    columns,
                    column ->
                            column.kind() != Kind.EMPTY && !column.isList() && !HeaderDetector.isIdName(column.name()));
            if (columns.size() == 1 || filled.size() == 1) {
                return where(columns.size() == 1 ? columns : filled, column -> !column.isNumeric());
            }
            return where(
                    filled,
                    column -> column.values().stream()
                                    .filter(Languages::isCode)
                                    .distinct()
                                    .count()
                            > 1);
        }
        // A column named "text", or Tatoeba's third, wins over names and tags, but not over other sentences.
        List<InputColumn> marked = where(
                texts,
                column -> HeaderDetector.isTextName(column.name())
                        || (column.index() == 2
                                && columns.get(0).kind() == Kind.ID
                                && columns.get(1).kind() == Kind.LANGUAGE));
        boolean wins =
                marked.size() == 1 && texts.stream().noneMatch(other -> !marked.contains(other) && other.isProse());
        return wins ? marked : texts;
    }

    /**
     * Leaves out the lists that only go with the text, such as its tags or its tokens. Where lists hold the text, it leaves
     * out the names and labels that go with them.
     */
    private static List<InputColumn> withLists(List<InputColumn> texts) {
        List<InputColumn> plain = where(texts, column -> !column.isList());
        List<InputColumn> named = where(texts, column -> column.isList() && ListCells.isTextName(column.name()));
        if (plain.size() == texts.size()
                || plain.stream().anyMatch(column -> HeaderDetector.isTextName(column.name()))) {
            return plain;
        } else if (plain.stream().anyMatch(column -> column.isProse() || HeaderDetector.isWordName(column.name()))) {
            List<InputColumn> rivals = where(named, list -> list.isProse() && !ListCells.isTokenName(list.name()));
            return where(texts, column -> plain.contains(column) || rivals.contains(column));
        }
        return !named.isEmpty() ? named : plain.isEmpty() ? texts : plain;
    }

    /** Whether the user's word is this column name, or the last part of its JSON path. */
    static boolean isCalled(String name, String word) {
        String lower = name.strip().replace(ListCells.MARK, "").toLowerCase(Locale.ROOT);
        String wanted = word.strip().replace(ListCells.MARK, "").toLowerCase(Locale.ROOT);
        return !wanted.isEmpty() && (lower.equals(wanted) || lower.endsWith("." + wanted));
    }

    /** What was taken, for the user. */
    String describe() {
        // The first cell of a mixed column may be in a language that is not read.
        String column =
                language != null && text.name().isEmpty() ? Integer.toString(text.index() + 1) : text.describe();
        return "the text is column " + column + (id == null ? "" : ", with ids from column " + (id.index() + 1))
                + (translation == null ? "" : ", translated in column " + translation.describe());
    }

    /** The columns that have the user's word as their number or, failing that, as their name. */
    private static List<InputColumn> called(List<InputColumn> columns, String word) {
        List<InputColumn> found = where(columns, column -> word.strip().equals(Integer.toString(column.index() + 1)));
        if (found.isEmpty()) {
            found = where(columns, column -> column.name().equalsIgnoreCase(word.strip()));
        }
        return found.isEmpty() ? where(columns, column -> isCalled(column.name(), word)) : found;
    }

    private static InputColumn translationIn(String file, List<InputColumn> columns, String word) {
        List<InputColumn> found = called(columns, word);
        if (found.isEmpty()) {
            found = where(candidates(columns), column -> isIn(word, column, columns));
        }
        if (found.size() == 1 && columns.size() > 1) {
            return found.get(0);
        }
        throw columns.size() == 1
                ? new BadInputException(
                        "translation",
                        file + " has one column, and so no translations",
                        Hint.of("name a file of translations with %s", Hint.option("translation_file")))
                : new BadInputException(
                        "translation",
                        file
                                + (found.isEmpty() ? " has no column " : " has several columns for ")
                                + MessageExcerpts.quote(word),
                        Hint.of(
                                "choose with %s: %s",
                                Hint.option("translation"), list(found.isEmpty() ? columns : found)));
    }

    private static InputColumn named(String file, InputTable table, String word) {
        List<InputColumn> columns = table.columns();
        List<InputColumn> found = called(columns, word);
        if (found.size() != 1) {
            throw choose(
                    table,
                    file
                            + (found.isEmpty() ? " has no column " : " has several columns named ")
                            + MessageExcerpts.quote(word),
                    found.isEmpty() ? columns : found);
        }
        return found.get(0);
    }

    private static InputColumn plainly(
            String file, InputTable table, @Nullable String lang, @Nullable InputColumn translation) {
        List<InputColumn> columns = table.columns();
        List<InputColumn> candidates = where(candidates(columns), column -> !column.equals(translation));
        if (candidates.isEmpty()) {
            throw choose(table, file + " has no column that looks like text", columns);
        }
        List<InputColumn> fitting = candidates.size() > 1 && lang != null
                ? where(candidates, column -> isIn(lang, column, columns))
                : candidates;
        if (fitting.size() != 1) {
            throw choose(table, file + " has several columns of text", candidates);
        }
        return fitting.get(0);
    }

    private static boolean isIn(String lang, InputColumn text, List<InputColumn> columns) {
        InputColumn language = languageOf(text, columns);
        if (language != null) {
            return language.values().stream().anyMatch(label -> Languages.matches(lang, label));
        }
        String named = Languages.inName(text.name());
        return Languages.matches(lang, text.name()) || (named != null && Languages.matches(lang, named));
    }

    /** The nearest id to the left, or else one that its header calls an id. A name beats a look. */
    private static @Nullable InputColumn idOf(InputColumn text, List<InputColumn> columns) {
        List<InputColumn> ids = where(columns, column -> column.kind() == Kind.ID && column.index() != text.index());
        List<InputColumn> named = where(ids, column -> HeaderDetector.isIdName(column.name()));
        InputColumn left = nearestLeft(text, named.isEmpty() ? ids : named);
        return left != null || named.isEmpty() ? left : named.get(0);
    }

    /** With as many language columns as text columns they pair off in order, as in {@code fin por text text}. */
    private static @Nullable InputColumn languageOf(InputColumn text, List<InputColumn> columns) {
        List<InputColumn> languages =
                where(columns, column -> column.kind() == Kind.LANGUAGE && column.index() != text.index());
        List<InputColumn> texts = candidates(columns);
        if (!texts.contains(text) || languages.isEmpty()) {
            return languages.size() == 1 && !languages.get(0).name().isEmpty() ? languages.get(0) : null;
        }
        if (languages.size() == texts.size()) {
            return languages.get(texts.indexOf(text));
        }
        return languages.size() == 1 ? languages.get(0) : nearestLeft(text, languages);
    }

    private static @Nullable InputColumn nearestLeft(InputColumn text, List<InputColumn> columns) {
        List<InputColumn> left = where(columns, column -> column.index() < text.index());
        return left.isEmpty() ? null : left.get(left.size() - 1);
    }

    private static BadInputException choose(InputTable table, String problem, List<InputColumn> choices) {
        // Only a table that was cut from lines of text has whole lines to offer.
        String wholeLines = table.source().placesCells() ? "" : ", or 0 for whole lines";
        return new BadInputException(
                "column", problem, Hint.of("choose with %s: %s", Hint.option("column"), list(choices) + wholeLines));
    }

    private static String list(List<InputColumn> columns) {
        return MessageExcerpts.list(columns.stream().map(InputColumn::describe).toList());
    }

    private static List<InputColumn> where(List<InputColumn> columns, Predicate<InputColumn> test) {
        return columns.stream().filter(test).toList();
    }
}
