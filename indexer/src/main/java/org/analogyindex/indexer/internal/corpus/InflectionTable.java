package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.tables.HeaderDetector;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputTable;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/** A table of lemmas, forms and tags, as UniMorph has them, in any order of columns. Each row is one entry. */
record InflectionTable(InputColumn lemma, InputColumn form, InputColumn tags) {
    private static final Pattern TAGS = Pattern.compile("[A-Z0-9][^\\s;|]*([;|] ?[^\\s;|]+)*;?");
    private static final Pattern TAGS_NAME =
            Pattern.compile("(?i)(.*[ _])?(tags?|tagset|features?|feats|msd|morph\\w*)");
    private static final Pattern LEMMA_NAME = Pattern.compile("(?i)lemm(a|as|ata)|lexeme|base([ _]?form)?|headword");
    private static final Pattern FORM_NAME =
            Pattern.compile("(?i)((inflected|word|surface)[ _]?)?forms?|word|surface|inflect(ed|ion)");

    /** Counts that differ by less than this factor say nothing. */
    private static final double CLEARLY = 0.95;

    /** Whether a file's first lines are such a table between tabs. With blank lines, it would look like tagged sentences. */
    static boolean fits(List<String> head) {
        List<String> filled = head.stream().filter(line -> !line.isBlank()).toList();
        long rows = filled.stream()
                .map(line -> line.split("\t", 0))
                .filter(cells -> cells.length >= 3 && cells.length <= 4)
                .filter(cells -> Arrays.stream(cells).anyMatch(cell -> cell.contains(";") && isTags(cell.strip())))
                .count();
        return 2 * rows > filled.size();
    }

    /** The three columns, or null if it is another kind of table, or the user has chosen among its columns. */
    static @Nullable InflectionTable of(InputTable table, ReadOptions options) {
        if (options.column() != null
                || options.translation() != null
                || table.source().description() != null) {
            return null;
        }
        List<InputColumn> columns = new ArrayList<>(table.columns());
        columns.removeIf(InflectionTable::holdsNoWords);
        InputColumn lemma = take(columns, named(LEMMA_NAME));
        InputColumn form = take(columns, named(FORM_NAME));
        InputColumn tags = take(
                columns,
                lemma != null && form != null
                        ? named(TAGS_NAME).or(InflectionTable::holdsTags)
                        : InflectionTable::holdsTags);
        if (tags == null) {
            return null;
        } else if (lemma != null && form != null) {
            return new InflectionTable(lemma, form, tags);
        }
        // A column after the tags, such as UniMorph's segmentation, is left out.
        int wanted = lemma == null && form == null ? 2 : 1;
        if (columns.size() > wanted) {
            columns.removeIf(column -> column.index() > tags.index());
        }
        if (columns.size() != wanted
                || columns.stream()
                        .anyMatch(column -> HeaderDetector.isTextName(column.name()) || endsSentences(column))) {
            return null;
        } else if (wanted == 1) {
            return new InflectionTable(
                    lemma == null ? columns.get(0) : lemma, form == null ? columns.get(0) : form, tags);
        }
        int first = holdsLemmas(columns.get(1).values(), columns.get(0).values()) ? 1 : 0;
        return new InflectionTable(columns.get(first), columns.get(1 - first), tags);
    }

    /** Whether a row heads a file of lemmas and tags. */
    static boolean headsQuestions(TableRow row) {
        return row.cells().stream()
                        .anyMatch(cell -> TAGS_NAME.matcher(cell.strip()).matches())
                && row.cells().stream().noneMatch(cell -> cell.contains(";"));
    }

    /** Where the lemma and the tags of a question stand. There may be forms too, as in a table whose answers are known. */
    static List<Integer> lemmaAndTags(InputTable table) {
        InflectionTable whole = of(table, ReadOptions.DEFAULT);
        if (whole != null) {
            return List.of(whole.lemma.index(), whole.tags.index());
        }
        List<InputColumn> columns = new ArrayList<>(table.columns());
        columns.removeIf(InflectionTable::holdsNoWords);
        InputColumn lemma = take(columns, named(LEMMA_NAME));
        InputColumn tags = take(columns, named(TAGS_NAME).or(InflectionTable::holdsTags));
        lemma = lemma == null ? take(columns, column -> true) : lemma;
        tags = tags == null && !columns.isEmpty() ? columns.get(columns.size() - 1) : tags;
        return lemma == null || tags == null ? List.of(0, 1) : List.of(lemma.index(), tags.index());
    }

    private static boolean holdsNoWords(InputColumn column) {
        return column.values().isEmpty() || InputColumn.most(column.values(), InputColumn::isNumber);
    }

    /** Passes each row's form on, with the row as its morphology. */
    void read(InputTable table, LineCounter counter) throws IOException {
        counter.note("read as an inflection table: the lemma is column " + lemma.describe() + ", the form "
                + form.describe() + ", and the tags " + tags.describe());
        for (TableRow row; (row = table.next()) != null; ) {
            TaggedWord word = new TaggedWord(
                    cell(row, form), cell(row, lemma), cell(row, tags).replaceAll("; ?| ", ";"));
            String lacks = word.lemma().isEmpty()
                    ? "lemma"
                    : word.form().isEmpty() ? "form" : word.tags().isEmpty() ? "tags" : null;
            String problem = row.problem();
            if (problem != null) {
                counter.refuse(row.line(), problem);
            } else if (row.isBlank()) {
                counter.blank();
            } else if (TAGS_NAME.matcher(word.tags()).matches() || (table.isHeading(row) && !isTags(word.tags()))) {
                counter.header();
            } else if (lacks != null) {
                counter.refuse(row.line(), "has no " + lacks);
            } else if (Limits.isTooLong(word.line())) {
                counter.refuse(row.line(), "is longer than the limit of 4,096 characters");
            } else {
                counter.text(word.form(), row.line(), null, List.of(), null, word.line());
            }
        }
    }

    private static String cell(TableRow row, InputColumn column) {
        return Normalization.singleSpaced(row.cell(column.index()));
    }

    /** Lemmas repeat more than forms do. Where neither repeats, they are shorter. */
    private static boolean holdsLemmas(List<String> these, List<String> others) {
        double repeats = (double) new HashSet<>(these).size() / new HashSet<>(others).size();
        return repeats < CLEARLY
                || (repeats < 1 / CLEARLY
                        && String.join("", these).length()
                                < CLEARLY * String.join("", others).length());
    }

    private static boolean holdsTags(InputColumn column) {
        List<String> values = column.values();
        return InputColumn.most(
                        values, cell -> isTags(cell) || TAGS_NAME.matcher(cell).matches())
                && 2
                                * values.stream()
                                        .filter(cell -> cell.contains(";") || cell.contains("|"))
                                        .count()
                        > values.size();
    }

    /** Tags start with a part of speech in capitals, or are features such as {@code Case=Nom}. */
    private static boolean isTags(String cell) {
        if (cell.length() > 200 || !TAGS.matcher(cell).matches()) {
            return false;
        }
        String first = cell.split("[;|]", 2)[0];
        return first.contains("=") || first.equals(first.toUpperCase(Locale.ROOT));
    }

    private static boolean endsSentences(InputColumn column) {
        return 2 * column.values().stream().filter(FinalMarks::endsSentence).count()
                > column.values().size();
    }

    private static Predicate<InputColumn> named(Pattern names) {
        return column -> names.matcher(column.name()).matches();
    }

    private static @Nullable InputColumn take(List<InputColumn> columns, Predicate<InputColumn> test) {
        InputColumn found = columns.stream().filter(test).findFirst().orElse(null);
        columns.remove(found);
        return found;
    }
}
