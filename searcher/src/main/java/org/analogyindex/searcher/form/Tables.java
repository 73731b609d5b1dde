package org.analogyindex.searcher.form;

import java.util.List;
import java.util.Objects;
import org.analogyindex.core.Source;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Sentence;

/** The tables of the basic results. */
public final class Tables {
    public static final Table<Analogy> ANALOGY =
            new Table<>(List.of("a", "b", "c", "d"), analogy -> List.of(analogy.terms()));

    /** TSV has the text alone, ready for an encoder. */
    public static final Table<Sentence> SENTENCE =
            new Table<>(List.of("text", "id", "analogies", "file", "line", "source_id"), 1, Tables::rows);

    /** TSV has the four sentences alone. */
    public static final Table<Found> FOUND = new Table<>(List.of("a", "b", "c", "d", "edit"), 4, Tables::rows);

    private Tables() {}

    private static List<List<String>> rows(Sentence sentence) {
        Source source = sentence.sources().get(0);
        return List.of(List.of(
                sentence.text(),
                Integer.toString(sentence.id()),
                Long.toString(sentence.analogies()),
                source.file(),
                Long.toString(source.line()),
                Objects.toString(source.id(), "")));
    }

    private static List<List<String>> rows(Found found) {
        return found.groups().stream()
                .flatMap(group -> group.analogies().stream()
                        .map(x ->
                                List.of(x.a(), x.b(), x.c(), x.d(), group.edit().label())))
                .toList();
    }
}
