package org.analogyindex.cli;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import picocli.CommandLine.Option;

/** The options that say which edits {@code pairs} and {@code edits} are about. */
final class EditOptions {
    @Option(
            names = "--edit",
            paramLabel = "EDIT",
            description =
                    "What goes > what comes: \"tea>coffee\", \">not\", \"tea>*\" (any token), \"*y>*ies\" (* is the"
                            + " same text), or a label. Repeat it for any of several.")
    private List<String> edits = new ArrayList<>();

    @Option(
            names = "--adds",
            paramLabel = "TOKEN",
            description =
                    "Any edit of up to four tokens that adds this, such as not or \"*n't\". Repeat it for any of several.")
    private List<String> adds = new ArrayList<>();

    @Option(names = "--removes", paramLabel = "TOKEN", description = "The same, for what an edit removes.")
    private List<String> removes = new ArrayList<>();

    @Option(
            names = "--max-tokens",
            paramLabel = "N",
            description = "The most tokens that an edit removes and adds together.")
    private int maxTokens = Integer.MAX_VALUE;

    @Option(names = "--no-punctuation", description = "Leave out edits of punctuation alone.")
    private boolean noPunctuation;

    EditQuery query() {
        return new EditQuery(edits, adds, removes, maxTokens, !noPunctuation);
    }

    /** Says that a query matches nothing, and which query near it does. */
    static String noMatch(AnalogyIndex index, EditQuery query) {
        return "No pair matches. "
                + index.suggest(query)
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
