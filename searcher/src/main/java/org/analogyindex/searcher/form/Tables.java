package org.analogyindex.searcher.form;

import static org.analogyindex.searcher.form.Table.row;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.analogyindex.core.Source;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.InflectedForm;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.searcher.result.NewSentence;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Solution;

/** The table of each kind of result that an index gives, for {@link ResultWriter#of}. */
public final class Tables {
    /** TSV stops after the kind. A question with no answer still has a row. */
    public static final Table<Solution> SOLUTION = new Table<Solution>(
                    List.of("a", "b", "c", "d", "kind", "degree", "scheme", "cut_short", "reason", "level", "score"),
                    5,
                    Tables::rows)
            .truncatedWhen(Truncation.BUDGET, Solution::cutShort);

    /** TSV stops after the reason. */
    public static final Table<Check> CHECK = new Table<Check>(
                    List.of("a", "b", "c", "d", "verdict", "degree", "reason", "scheme", "cut_short", "level"),
                    7,
                    Tables::rows)
            .truncatedWhen(Truncation.BUDGET, Check::cutShort);

    /** TSV has the four sentences alone. A search that was stopped before it found anything has a row with only A. */
    public static final Table<Found> FOUND = found(false);

    /** The same, with the four translations after the four sentences. */
    public static final Table<Found> TRANSLATED_FOUND = found(true);

    /** TSV stops after the distance. */
    public static final Table<MinimalPair> PAIR = pairs(false);

    /** The same, with the translations of A and B after the distance. */
    public static final Table<MinimalPair> TRANSLATED_PAIR = pairs(true);

    /** An edit, the number of its pairs, and the first of them. */
    public static final Table<EditCount> EDIT = new Table<>(
            List.of("edit", "pairs", "a", "b"),
            count -> List.of(row(count.edit().label(), count.pairs(), count.a(), count.b())));

    /** One row for each pair. */
    public static final Table<Cluster> CLUSTER = clusters(false);

    /** The same, with the translations of A and B. */
    public static final Table<Cluster> TRANSLATED_CLUSTER = clusters(true);

    /** One row for each cell that is not empty. Rows and columns count from 1. */
    public static final Table<Grid> GRID = grids(false, false);

    /** The same, with each cell's translations. */
    public static final Table<Grid> TRANSLATED_GRID = grids(true, false);

    /** The same for an inflection table, with each cell's lemma and tags, and a row for each of its variants too. */
    public static final Table<Grid> PARADIGM = grids(false, true);

    /** TSV stops after the kind. A question with no answer still has a row. */
    public static final Table<InflectedForm> INFLECTED_FORM = new Table<>(
            List.of("lemma", "form", "tags", "kind", "score", "variants", "reason"),
            4,
            each -> List.of(row(
                    each.lemma(),
                    each.form(),
                    each.tags(),
                    each.kind(),
                    each.score(),
                    joined(each.variants()),
                    each.reason())));

    /** The four sentences. */
    public static final Table<Analogy> ANALOGY = new Table<>(termColumns(false), analogy -> List.of(analogy.terms()));

    /** The four sentences, and then their translations. */
    public static final Table<Analogy> TRANSLATED_ANALOGY =
            new Table<>(termColumns(true), analogy -> List.of(cells(analogy)));

    /** The four sentences, of which D is the new one, and its support. */
    public static final Table<NewSentence> NEW_SENTENCE = newSentences(false);

    /** The same, with the four translations after the support. */
    public static final Table<NewSentence> TRANSLATED_NEW_SENTENCE = newSentences(true);

    /** TSV has the text alone, ready for an encoder. */
    public static final Table<Sentence> SENTENCE =
            new Table<>(List.of("text", "id", "analogies", "file", "line", "source_id"), 1, Tables::rows);

    /** The same, with the translations after the text. */
    public static final Table<Sentence> TRANSLATED_SENTENCE =
            new Table<>(List.of("text", "translation", "id", "analogies", "file", "line", "source_id"), 2, sentence -> {
                List<String> row = rows(sentence).get(0);
                row.add(1, joined(sentence.translations()));
                return List.of(row);
            });

    /** One row for each name and value. */
    public static final Table<Statistics> STATISTICS = new Table<>(
            List.of("name", "value"),
            statistics -> statistics.byName().entrySet().stream()
                    .map(field -> row(field.getKey(), field.getValue()))
                    .toList());

    private Tables() {}

    /** The translations of one sentence, as one cell. */
    public static String joined(List<String> translations) {
        return translations.size() == 1 ? translations.get(0) : String.join(" | ", translations);
    }

    private static List<String> termColumns(boolean translated) {
        return translated
                ? List.of("a", "b", "c", "d", "a_translation", "b_translation", "c_translation", "d_translation")
                : List.of("a", "b", "c", "d");
    }

    private static List<String> cells(Analogy analogy) {
        List<String> row = new ArrayList<>(9);
        Collections.addAll(row, analogy.a(), analogy.b(), analogy.c(), analogy.d());
        analogy.translations().forEach(translations -> row.add(joined(translations)));
        return row;
    }

    private static Table<NewSentence> newSentences(boolean translated) {
        List<String> header = new ArrayList<>(termColumns(translated));
        header.add(header.indexOf("d") + 1, "support");
        return new Table<>(List.copyOf(header), made -> {
            List<String> row = row(made.a(), made.b(), made.c(), made.d(), made.support());
            row.addAll(made.translations());
            return List.of(row);
        });
    }

    private static Table<Found> found(boolean translated) {
        List<String> header = new ArrayList<>(termColumns(translated));
        header.add("edit");
        return new Table<Found>(List.copyOf(header), header.size() - 1, found -> rows(found, header.size()))
                .truncatedWhen(Truncation.BUDGET, found -> !found.complete())
                .truncatedWhen(
                        Truncation.MORE,
                        found -> found.offset()
                                        + found.groups().stream()
                                                .mapToInt(group ->
                                                        group.analogies().size())
                                                .sum()
                                < found.total());
    }

    private static Table<MinimalPair> pairs(boolean translated) {
        List<String> header = new ArrayList<>(List.of("edit", "a", "b", "distance"));
        header.addAll(translated ? List.of("a_translation", "b_translation") : List.of());
        int tsvColumns = header.size();
        for (String side : List.of("a", "b")) {
            header.addAll(List.of(side + "_id", side + "_file", side + "_line", side + "_source_id"));
        }
        return new Table<>(List.copyOf(header), tsvColumns, pair -> {
            List<String> row = new ArrayList<>(header.size());
            Collections.addAll(row, pair.edit().label(), pair.a(), pair.b(), Integer.toString(pair.distance()));
            if (translated) {
                Collections.addAll(row, joined(pair.aTranslations()), joined(pair.bTranslations()));
            }
            addPlace(row, pair.aId(), pair.aSource());
            addPlace(row, pair.bId(), pair.bSource());
            return List.of(row);
        });
    }

    private static void addPlace(List<String> row, int id, Source source) {
        Collections.addAll(
                row,
                Integer.toString(id),
                source.file(),
                Long.toString(source.line()),
                source.id() == null ? "" : source.id());
    }

    private static List<List<String>> rows(Solution s) {
        if (s.answers().isEmpty()) {
            return List.of(row(s.a(), s.b(), s.c(), "", "none", "", "", s.cutShort(), s.reason(), "", ""));
        }
        List<List<String>> rows = new ArrayList<>();
        for (Solution.Answer answer : s.answers()) {
            List<String> row = row(s.a(), s.b(), s.c(), answer.d(), answer.kind(), answer.degree(), answer.scheme());
            row.addAll(row(s.cutShort(), s.reason(), answer.level(), answer.score()));
            rows.add(row);
        }
        return rows;
    }

    private static List<List<String>> rows(Check check) {
        List<String> row = row(check.a(), check.b(), check.c(), check.d(), check.holds() ? "holds" : "fails");
        row.addAll(row(check.degree(), check.reason(), check.scheme(), check.cutShort(), check.level()));
        return List.of(row);
    }

    private static Table<Grid> grids(boolean translated, boolean tagged) {
        List<String> header = new ArrayList<>(List.of("grid", "row", "column", "text", "kind"));
        header.addAll(translated ? List.of("translation") : tagged ? List.of("lemma", "tags") : List.of());
        return new Table<Grid>(List.copyOf(header), grid -> rows(grid, translated, tagged))
                .truncatedWhen(Truncation.BUDGET, grid -> !grid.complete())
                .truncatedWhen(
                        Truncation.LIMIT,
                        grid -> grid.cells().size() < grid.rows()
                                || grid.cells().get(0).size() < grid.columns());
    }

    private static List<List<String>> rows(Grid grid, boolean translated, boolean tagged) {
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < grid.cells().size(); row++) {
            for (int column = 0; column < grid.cells().get(row).size(); column++) {
                Grid.Cell cell = grid.cells().get(row).get(column);
                for (int i = 0; cell != null && i <= cell.variants().size(); i++) {
                    String text = i == 0 ? cell.text() : cell.variants().get(i - 1);
                    List<String> cells = row(grid.number(), row + 1, column + 1, text, cell.kind());
                    if (translated) {
                        cells.add(joined(cell.translations()));
                    } else if (tagged) {
                        Collections.addAll(
                                cells, grid.lemmas().get(row), grid.headings().get(column));
                    }
                    rows.add(cells);
                }
            }
        }
        return rows;
    }

    private static Table<Cluster> clusters(boolean translated) {
        List<String> header = new ArrayList<>(List.of("cluster", "edit", "a", "b"));
        header.addAll(translated ? List.of("a_translation", "b_translation") : List.of());
        return new Table<Cluster>(List.copyOf(header), cluster -> rows(cluster, translated))
                .truncatedWhen(Truncation.LIMIT, cluster -> cluster.pairs().size() < cluster.size());
    }

    private static List<List<String>> rows(Cluster cluster, boolean translated) {
        String number = Long.toString(cluster.number());
        String edit = cluster.edit().label();
        return cluster.pairs().stream()
                .map(pair -> translated
                        ? List.of(
                                number,
                                edit,
                                pair.a(),
                                pair.b(),
                                joined(pair.aTranslations()),
                                joined(pair.bTranslations()))
                        : List.of(number, edit, pair.a(), pair.b()))
                .toList();
    }

    private static List<List<String>> rows(Sentence sentence) {
        Source source = sentence.sources().get(0);
        return List.of(
                row(sentence.text(), sentence.id(), sentence.analogies(), source.file(), source.line(), source.id()));
    }

    private static List<List<String>> rows(Found found, int columns) {
        List<List<String>> rows = new ArrayList<>();
        if (found.total() == 0 && !found.complete()) {
            List<String> row = new ArrayList<>(Collections.nCopies(columns, ""));
            row.set(0, found.sentence());
            rows.add(row);
        }
        for (Found.Group group : found.groups()) {
            for (Analogy analogy : group.analogies()) {
                List<String> row = cells(analogy);
                row.add(group.edit().label());
                rows.add(row);
            }
        }
        return rows;
    }
}
