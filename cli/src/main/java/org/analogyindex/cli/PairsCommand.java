package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.pairs.PairList;
import org.analogyindex.searcher.internal.text.EditLabels;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.MinimalPair;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Lists minimal pairs: every two sentences that differ by an edit, or in one point of grammar, once.",
        footer = {
            "  analogy pairs --phenomenon negation --format csv",
            "  analogy pairs --edit \"tea>*\"",
            "  analogy pairs --of \"I like tea.\""
        })
final class PairsCommand extends Subcommand {
    // The first screen of a pattern shows so many edits, with so many pairs of each.
    private static final int SAMPLED_EDITS = 6;
    private static final int PAIRS_OF_EACH = 3;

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
            long wanted = listing.resultsWanted();
            PairList pairs =
                    EditOptions.searching(terminal, () -> opened.pairs(query).readUpTo(wanted));
            ResultText prose = new ResultText(terminal, opened);
            Integer size = pairs.sizeIfKnownBy(wanted);
            if (listing.isText() && size != null && size > 0) {
                terminal.println(NumberText.count(size, "pair"));
            }
            boolean isByEdit = query.phenomenon() == null && query.sentence() == null;
            if (isByEdit && listing.isFirstScreen() && pairs.has(wanted) && showSamples(pairs, prose)) {
                return Exit.DONE;
            }
            Table<MinimalPair> table = translations ? Tables.TRANSLATED_PAIR : Tables.PAIR;
            if (listing.write(
                    terminal,
                    pairs.iterator(),
                    table,
                    pair -> (isByEdit ? headingOver(pair, prose) : "") + text(pair, prose),
                    "pairs")) {
                return Exit.DONE;
            }
            terminal.note(
                    pairs.isEmpty()
                            ? EditOptions.noMatch(terminal, opened, query)
                            : "No pair matches from that offset on.");
            return Exit.NO_ANSWER;
        }
    }

    /** Shows a few pairs of each of the first edits, unless there is only one. Returns whether it did. */
    private boolean showSamples(PairList pairs, ResultText prose) {
        List<PairList.Sample> samples =
                EditOptions.searching(terminal, () -> pairs.samples(SAMPLED_EDITS, PAIRS_OF_EACH));
        if (samples.size() == 1) {
            return false;
        }
        for (PairList.Sample sample : samples) {
            terminal.println(prose.strong(sample.first().get(0).edit().label()) + "  ("
                    + NumberText.count(sample.pairs(), "pair") + ")");
            sample.first().forEach(pair -> terminal.println(text(pair, prose)));
        }
        terminal.println(
                "Showing a few pairs of the first edits. Use --edit \"LABEL\" for those of one, or --limit 0 for all.");
        return true;
    }

    /** The line that names a pair's edit, unless the pair before had it too. */
    private String headingOver(MinimalPair pair, ResultText prose) {
        Edit edit = pair.edit();
        boolean moves = !edit.label().equals(EditLabels.REORDERING)
                && pair.distance() > edit.removed().size() + edit.added().size();
        String own = prose.strong(edit.label()) + (moves ? EditLabels.AND_REORDERING : "");
        boolean isNew = !own.equals(heading);
        heading = own;
        return isNew ? own + "\n" : "";
    }

    /** Rows of a table can have the same forms, and then only their tags tell the pairs apart. */
    private static String tags(MinimalPair pair) {
        List<String> tags = Stream.of(pair.aSource(), pair.bSource())
                .map(Source::morphology)
                .filter(TaggedWord::isRow)
                .map(row -> Terminal.plain(
                        TaggedWord.allOf(Objects.requireNonNull(row)).get(0).tags()))
                .toList();
        return tags.isEmpty() ? "" : "  (" + String.join(" : ", tags) + ")";
    }

    private String text(MinimalPair pair, ResultText prose) {
        return "  " + prose.ratio(pair.a(), pair.b()) + tags(pair)
                + (translations ? prose.translated(List.of(pair.aTranslations(), pair.bTranslations())) : "");
    }
}
