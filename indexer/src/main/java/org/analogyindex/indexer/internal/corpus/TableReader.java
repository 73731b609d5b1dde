package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputTable;
import org.analogyindex.indexer.internal.tables.Languages;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/** Reads the sentences of one column and one language from a table. */
final class TableReader {
    /** How many distinct language labels are remembered. Tatoeba has about 400. */
    private static final int LABELS = 10_000;
    /** How many further rows are read to list the languages of a mixed file. */
    private static final int SURVEYED_ROWS = 100_000;

    private final String file;
    private final InputTable table;
    private final ColumnSelection selection;
    private final @Nullable String lang;
    private final LineCounter counter;
    private final @Nullable String format;
    /** The column that is shown. It is the selected one, unless that holds an analysis such as lemmas. */
    private final int shown;

    private final @Nullable SentenceCutter cutter;
    private final Map<String, Long> rowsByLabel = new HashMap<>();
    private final Map<String, Boolean> wantedByLabel = new HashMap<>();

    private TableReader(String file, InputTable table, ReadOptions options, LineCounter counter) {
        this.file = file;
        this.table = table;
        this.selection = ColumnSelection.of(file, table, options);
        this.lang = options.lang();
        this.counter = counter;
        this.format = table.source().description();
        InputColumn text = selection.text();
        this.shown = table.source().shownColumn(text.index());
        String cutting = SentenceCutter.cuttingOption(options);
        if (shown != text.index() && cutting != null) {
            throw new BadInputException(
                    cutting,
                    file + " is cut into sentences already, and its column " + text.describe() + " belongs to those",
                    Hint.of("leave out %s", Hint.option(cutting)));
        }
        this.cutter = SentenceCutter.of(
                format == null ? text.values() : List.of(),
                false,
                lang != null ? lang : Languages.inName(text.name()),
                options,
                counter);
    }

    static void read(String file, InputTable table, ReadOptions options, LineCounter counter) throws IOException {
        new TableReader(file, table, table.source().resolve(options), counter).readRows();
    }

    private void readRows() throws IOException {
        announce();
        for (TableRow row; (row = table.next()) != null; ) {
            String problem = row.problem();
            if (problem != null) {
                counter.refuse(row.line(), problem);
            } else if (row.isBlank()) {
                counter.blank();
            } else if (table.isHeading(row)) {
                counter.header();
            } else {
                take(row);
            }
        }
        conclude();
    }

    private void announce() {
        if (cutter == null
                && selection.language() == null
                && Languages.inName(selection.text().name()) == null) {
            counter.noteIdleLanguage(lang);
        }
        TableRow header = table.header();
        if (format != null) {
            boolean analysed = shown != selection.text().index();
            counter.note("read as " + format
                    + (analysed
                            ? ", with the tokens of column " + selection.text().describe()
                            : ""));
        } else if (header != null || table.columns().size() > 1) {
            counter.note((header == null ? "" : "line " + header.line() + " is the header; ") + selection.describe());
        }
    }

    private void take(TableRow row) throws IOException {
        int width = table.columns().size();
        int text = selection.text().index();
        InputColumn id = selection.id();
        // A short row may only lack cells at its end, as some spreadsheets write it. So a leading id must be there.
        boolean narrow = row.cells().size() <= text
                || (row.cells().size() < width
                        && id != null
                        && id.index() == 0
                        && InputColumn.kindOfCell(row.cell(0)) == InputColumn.Kind.TEXT);
        if (!table.source().placesCells() && (narrow || row.width() > width)) {
            counter.refuse(
                    row.line(),
                    "has " + NumberText.count(row.cells().size(), "cell") + " where the table has " + width);
        } else if (row.cell(text).isBlank()) {
            counter.blank();
        } else if (isWanted(row)) {
            String key = id == null ? "" : row.cell(id.index()).strip();
            pass(row, key.isEmpty() ? null : key);
        } else {
            counter.otherLanguage();
        }
    }

    private void pass(TableRow row, @Nullable String id) {
        int text = selection.text().index();
        InputColumn translation = selection.translation();
        List<String> texts = row.texts(shown);
        List<String> translations = translation == null ? List.of() : row.texts(translation.index());
        if (texts.size() > 1 && translation != null && translations.size() != texts.size()) {
            counter.refuse(row.line(), "has lists of texts and of translations that differ in length");
            return;
        }
        for (int i = 0; i < texts.size(); i++) {
            if (cutter != null) {
                cutter.cutCell(texts.get(i), row.line(), id);
            } else {
                List<String> own = translations.size() == texts.size() ? translations.subList(i, i + 1) : translations;
                counter.text(
                        texts.get(i),
                        row.line(),
                        id,
                        own.isEmpty() || own.get(0).isBlank() ? List.of() : own,
                        shown == text ? null : row.cell(text),
                        row.morphology());
            }
        }
    }

    private boolean isWanted(TableRow row) throws IOException {
        InputColumn language = selection.language();
        if (language == null || Languages.ALL.equalsIgnoreCase(lang)) {
            return true;
        }
        String label = countLabel(row, language);
        if (lang != null) {
            String wanted = lang;
            return wantedByLabel.computeIfAbsent(label, unused -> Languages.matches(wanted, label));
        }
        if (rowsByLabel.size() > 1) {
            TableRow next;
            for (int i = 0; i < SURVEYED_ROWS && (next = table.next()) != null; i++) {
                if (next.width() > selection.text().index() && !table.isHeading(next)) {
                    countLabel(next, language);
                }
            }
            throw new BadInputException(
                    "lang",
                    file + " mixes languages" + (format == null ? " in column " + (language.index() + 1) : ""),
                    Hint.of("choose with %s: %s, or all", Hint.option("lang"), labels()));
        }
        return true;
    }

    private String countLabel(TableRow row, InputColumn language) {
        String cell = row.cell(language.index()).strip();
        String label = cell.isEmpty() || cell.length() > 40 ? Languages.UNKNOWN : Languages.tidy(cell);
        if (rowsByLabel.merge(label, 1L, Long::sum) == 1 && rowsByLabel.size() > LABELS) {
            throw new BadInputException(
                    file + ": column " + (language.index() + 1) + " has too many values to be a language",
                    Hint.of("read every row with %s all", Hint.option("lang")));
        }
        return label;
    }

    private void conclude() {
        table.source().notes().forEach(counter::note);
        if (lang != null && !wantedByLabel.isEmpty() && !wantedByLabel.containsValue(true)) {
            counter.note("no row is in " + MessageExcerpts.quote(lang) + "; the languages are " + labels());
        }
    }

    /** The labels seen, the commonest first. */
    private String labels() {
        List<String> labels = rowsByLabel.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
        return MessageExcerpts.list(labels);
    }
}
