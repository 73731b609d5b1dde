package org.analogyindex.cli;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Lists edits, each with its number of pairs and an example. The commonest is first.",
        footer = {"  analogy edits --no-punctuation", "  analogy edits --edit \"tea>*\""})
final class EditsCommand extends Subcommand {
    private static final int LABEL_COLUMNS = 22;
    private static final int FIRST_PAGE = 100;

    @Mixin
    private final EditOptions edits = new EditOptions();

    @Mixin
    private final ListingOptions listing = new ListingOptions(false);

    @Override
    public Integer call() throws IOException {
        EditQuery query = edits.query();
        try (StoredIndex opened = listing.open(terminal)) {
            ResultText prose = new ResultText(terminal, opened);
            Iterator<EditCount> found = EditOptions.searching(terminal, () -> started(opened, query));
            if (listing.write(terminal, found, Tables.EDIT, edit -> text(edit, prose), "edits")) {
                if (listing.isText()) {
                    terminal.println(
                            "To list the pairs of one: analogy pairs --edit \"LABEL\"" + listing.index.asArguments());
                }
                return Exit.DONE;
            }
            terminal.note(
                    query.hasPattern() && opened.pairs(query).isEmpty()
                            ? EditOptions.noMatch(terminal, opened, query)
                            : listing.whyNone(opened, null, "edit"));
            return Exit.NO_ANSWER;
        }
    }

    /** The edits, once a first page is known. A complete listing that is too wide is refused here, before any is written. */
    private Iterator<EditCount> started(StoredIndex opened, EditQuery query) {
        if (query.hasPattern() && listing.resultsWanted() >= Integer.MAX_VALUE) {
            opened.pairs(query).readUpTo(Integer.MAX_VALUE);
        }
        Iterator<EditCount> found = opened.edits(query).iterator();
        Deque<EditCount> first = new ArrayDeque<>();
        while (first.size() <= Math.min(listing.resultsWanted(), FIRST_PAGE) && found.hasNext()) {
            first.add(found.next());
        }
        return LazyStreams.until(() -> first.isEmpty() && found.hasNext() ? found.next() : first.poll())
                .iterator();
    }

    private static String text(EditCount count, ResultText prose) {
        String label = count.edit().label();
        String number = NumberText.count(count.pairs());
        return " ".repeat(Math.max(0, 7 - number.length())) + number + "  " + prose.strong(label)
                + " ".repeat(Math.max(0, LABEL_COLUMNS - TextColumns.width(label))) + "  "
                + prose.ratio(count.a(), count.b());
    }
}
