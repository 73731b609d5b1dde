package org.analogyindex.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.analogyindex.cli.terminal.Batch;
import org.analogyindex.cli.terminal.Exit;
import org.analogyindex.cli.terminal.FormatOption;
import org.analogyindex.cli.terminal.IndexOption;
import org.analogyindex.cli.terminal.Prose;
import org.analogyindex.cli.terminal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Lists the analogies that involve a sentence, grouped by edit, the smallest edit first.",
        footer = "  analogy find \"I like tea.\"")
final class FindCommand implements Callable<Integer> {
    private static final int TEXT_LIMIT = 20;

    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "SENTENCE", description = "The sentence, in quotes.")
    private @Nullable String sentence;

    @Mixin
    private final Batch batch = new Batch();

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most analogies for each sentence; 0 is all (default: 20 as text, otherwise all).")
    private @Nullable Integer limit;

    @Option(names = "--offset", paramLabel = "N", description = "How many analogies to pass over first.")
    private long offset;

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    FindCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (batch.isGiven() == (sentence != null)) {
            throw new BadInputException("give either one sentence, in quotes, or --batch FILE");
        }
        int asked = limit != null ? limit : format.format() == Format.TEXT ? TEXT_LIMIT : 0;
        int most = asked == 0 ? Integer.MAX_VALUE : asked;
        try (AnalogyIndex opened = index.open(terminal)) {
            Prose prose = new Prose(terminal, opened.tokenizer());
            if (sentence == null) {
                batch.run(
                        1,
                        cells -> opened.find(cells.get(0), offset, most),
                        format.open(terminal, Tables.FOUND, true, found -> text(found, prose) + "\n"));
                return Exit.DONE;
            }
            Found found = opened.find(sentence, offset, most);
            format.print(terminal, Tables.FOUND, found, result -> text(result, prose));
            if (found.total() == 0 && (format.format() == Format.TSV || format.format() == Format.CSV)) {
                terminal.note(heading(found));
            }
            return found.total() == 0 ? Exit.NO_ANSWER : Exit.DONE;
        }
    }

    private static String heading(Found found) {
        String quoted = '"' + Terminal.plain(found.sentence()) + '"';
        if (!found.indexed()) {
            return quoted + " is not in this corpus.";
        }
        return found.total() == 0
                ? quoted + " is in this corpus, but in no analogy."
                : quoted + " is in " + Prose.count(found.total(), "analogy", "analogies") + ".";
    }

    private static String text(Found found, Prose prose) {
        StringBuilder text = new StringBuilder(heading(found));
        if (found.mask() != null) {
            text.append('\n').append(Prose.underMask(found.mask()));
        }
        long shown = 0;
        for (Found.Group group : found.groups()) {
            Analogy first = group.analogies().get(0);
            text.append("\n\n").append(prose.strong(group.edit().label()));
            text.append("\n     ").append(prose.ratio(first.a(), first.b()));
            for (Analogy analogy : group.analogies()) {
                text.append("\n  :: ").append(prose.ratio(analogy.c(), analogy.d()));
                shown++;
            }
        }
        if (shown < found.total()) {
            text.append("\n\nShowing " + Prose.number(shown) + " of " + Prose.number(found.total())
                    + ". Use --limit N for more, or --limit 0 for all.");
        }
        return text.toString();
    }
}
