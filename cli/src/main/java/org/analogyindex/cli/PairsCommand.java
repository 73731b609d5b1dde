package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.text.EditLabels;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.MinimalPair;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Lists minimal pairs: every two sentences that differ by an edit, once. The smallest distance is first.",
        footer = {"  analogy pairs --edit \"tea>coffee\"", "  analogy pairs --adds not --adds \"*n't\" --format csv"})
final class PairsCommand extends Subcommand {
    @Mixin
    private final EditOptions edits = new EditOptions();

    @Option(names = "--translations", description = "Also show each sentence's translations.")
    private boolean translations;

    @Mixin
    private final ListingOptions listing = new ListingOptions(false);

    /** The heading that text is now under. */
    private String heading = "";

    @Override
    public Integer call() throws IOException {
        EditQuery query = edits.query();
        try (StoredIndex opened = listing.open(terminal)) {
            List<MinimalPair> pairs = opened.pairs(query);
            ResultText prose = new ResultText(terminal, opened);
            if (listing.isText() && !pairs.isEmpty()) {
                terminal.println(NumberText.count(pairs.size(), "pair"));
            }
            Table<MinimalPair> table = translations ? Tables.TRANSLATED_PAIR : Tables.PAIR;
            if (listing.write(terminal, pairs.iterator(), table, pair -> text(pair, prose), "pairs")) {
                return Exit.DONE;
            }
            terminal.note(
                    pairs.isEmpty() ? EditOptions.noMatch(opened, query) : "No pair matches from that offset on.");
            return Exit.NO_ANSWER;
        }
    }

    private String text(MinimalPair pair, ResultText prose) {
        Edit edit = pair.edit();
        boolean moves = !edit.label().equals(EditLabels.REORDERING)
                && pair.distance() > edit.removed().size() + edit.added().size();
        String own = prose.strong(edit.label()) + (moves ? EditLabels.AND_REORDERING : "");
        String text = (own.equals(heading) ? "" : own + "\n") + "  " + prose.ratio(pair.a(), pair.b());
        heading = own;
        return text + (translations ? prose.translated(List.of(pair.aTranslations(), pair.bTranslations())) : "");
    }
}
