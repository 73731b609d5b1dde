package org.analogyindex.cli;

import java.util.function.Supplier;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.parameter.EditParameters;
import org.analogyindex.searcher.pairs.EditQuery;

/** The options that say which edits {@code pairs} and {@code edits} are about. */
final class EditOptions extends QueryOptions<EditQuery> {
    private static final long PATIENCE_MILLIS = 2000;

    EditOptions() {
        super(EditParameters.PAIRS);
    }

    /** Does a search that may be slow, and shows meanwhile that it is at work. */
    static <T> T searching(Terminal terminal, Supplier<T> search) {
        try (ProgressLine progress = new ProgressLine(terminal, PATIENCE_MILLIS)) {
            progress.stage("Searching for pairs", -1);
            return search.get();
        }
    }

    /** Says that a query matches nothing, and which query near it does. */
    static String noMatch(Terminal terminal, StoredIndex index, EditQuery query) {
        return "No pair matches. "
                + searching(terminal, () -> index.suggest(query))
                        .map(nearest -> "The nearest pattern that does is" + asArguments(nearest))
                        .orElse("'analogy edits' lists the commonest edits.");
    }

    private static String asArguments(EditQuery query) {
        StringBuilder text = new StringBuilder();
        query.edits().forEach(edit -> text.append(" --edit ").append(ResultText.shellWord(edit)));
        query.adds().forEach(part -> text.append(" --adds ").append(ResultText.shellWord(part)));
        query.removes().forEach(part -> text.append(" --removes ").append(ResultText.shellWord(part)));
        return text.toString();
    }
}
