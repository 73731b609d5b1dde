package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.analogyindex.cli.internal.Batch;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Translations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Lists the analogies of any sentence with those of the corpus, the smallest edit first.",
        footer = "  analogy find \"I like tea.\"")
final class FindCommand extends Subcommand {
    private static final int TEXT_LIMIT = 20;
    private static final int FIRST_OF_EACH_EDIT = 3;
    private static final int FIRST_PAIRS = 5;

    @Parameters(arity = "0..1", paramLabel = "SENTENCE", description = "The sentence, in quotes.")
    private @Nullable String sentence;

    @Mixin
    private final Batch batch = new Batch();

    @Option(
            names = "--limit",
            paramLabel = "N",
            description =
                    "The most analogies for each sentence; 0 is all (default: 20 as text, a few of each edit; otherwise all).")
    private @Nullable Integer limit;

    @Option(names = "--offset", paramLabel = "N", description = "How many analogies to pass over first.")
    private long offset;

    @Mixin
    private final TranslationOptions translations = new TranslationOptions();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final SentenceFormatOption format = new SentenceFormatOption(false);

    @Override
    public Integer call() throws IOException {
        batch.requireEither(sentence);
        int most = ListingOptions.limit("--limit", limit, format.format() == Format.TEXT, TEXT_LIMIT);
        Page.check(offset, most);
        try (StoredIndex opened = index.open(terminal)) {
            ResultText prose = new ResultText(terminal, opened);
            translations.noteIfNone(terminal, opened);
            if (sentence == null) {
                runBatch(opened, most, prose);
                return Exit.DONE;
            }
            String asked = sentence;
            Found found = terminal.whileWaiting("Searching for analogies", () -> find(opened, asked, most));
            format.print(terminal, table(), found, result -> text(result, prose) + pairsIfAlone(opened, result, prose));
            if ((found.total() == 0 || !found.complete()) && format.isTable()) {
                terminal.note(heading(found));
            } else if (format.isTable() && offset + found.analogies().size() < found.total()) {
                terminal.note(heading(found) + " Use --limit 0 for all.");
            }
            return found.total() == 0 ? Exit.NO_ANSWER : Exit.DONE;
        }
    }

    private Found find(StoredIndex opened, String asked, int most) {
        boolean firstScreen = format.format() == Format.TEXT && limit == null;
        return opened.find(
                asked, offset, most, firstScreen ? FIRST_OF_EACH_EDIT : Integer.MAX_VALUE, translations.wanted());
    }

    /** A sentence that is in no analogy may still have minimal pairs, which its edits would otherwise show. */
    private String pairsIfAlone(StoredIndex opened, Found found, ResultText prose) {
        if (!found.indexed() || found.total() > 0) {
            return "";
        }
        List<MinimalPair> pairs = opened.pairs(EditQuery.ANY.withSentence(found.sentence()));
        StringBuilder text = new StringBuilder(
                pairs.isEmpty() ? "" : "\n\nIt is in " + NumberText.count(pairs.size(), "minimal pair") + ":");
        for (MinimalPair pair : pairs.subList(0, Math.min(FIRST_PAIRS, pairs.size()))) {
            text.append("\n  ").append(prose.ratio(pair.a(), pair.b()));
        }
        if (pairs.size() > FIRST_PAIRS) {
            text.append("\nUse 'analogy pairs --of' for all.");
        }
        return text.toString();
    }

    private Table<Found> table() {
        return translations.isGiven() ? Tables.TRANSLATED_FOUND : Tables.FOUND;
    }

    private void runBatch(StoredIndex opened, int most, ResultText prose) throws IOException {
        LongAdder asked = new LongAdder();
        LongAdder unknown = new LongAdder();
        LongAdder alone = new LongAdder();
        LongAdder cutShort = new LongAdder();
        batch.run(
                terminal,
                1,
                cells -> {
                    Found found = find(opened, cells.get(0), most);
                    asked.increment();
                    unknown.add(found.indexed() ? 0 : 1);
                    alone.add(found.total() == 0 && found.complete() ? 1 : 0);
                    cutShort.add(found.complete() ? 0 : 1);
                    return found;
                },
                found -> found.groups().stream()
                        .mapToInt(group -> group.analogies().size())
                        .sum(),
                format.open(terminal, table(), true, found -> text(found, prose) + "\n"));
        if (format.isTable() && unknown.sum() + alone.sum() + cutShort.sum() > 0) {
            terminal.note("Of " + NumberText.count(asked.sum(), "sentence") + ": "
                    + NumberText.count(unknown.sum()) + " not in this corpus, "
                    + NumberText.count(alone.sum()) + " in no analogy, "
                    + NumberText.count(cutShort.sum()) + " cut short by the work budget. --format jsonl says which.");
        }
    }

    private String heading(Found found) {
        String quoted = '"' + Terminal.plain(found.sentence()) + '"';
        if (translations.wanted() == Translations.ANALOGOUS) {
            return quoted
                    + (found.indexed()
                            ? " is in "
                                    + NumberText.count(
                                            found.total(), "analogy that also holds", "analogies that also hold")
                                    + " in translation."
                            : " is not in this corpus, and so has no translation.");
        }
        if (!found.indexed()) {
            return quoted + " is not in this corpus" + formed(found);
        }
        return found.total() == 0
                ? quoted + " is in this corpus, but in no analogy."
                : quoted + " is in " + NumberText.count(found.total(), "analogy") + ".";
    }

    private static String formed(Found found) {
        String count = NumberText.count(found.total(), "analogy");
        if (found.complete()) {
            return found.total() == 0
                    ? ", and forms no analogy with its sentences."
                    : ", but forms " + count + " with its sentences.";
        }
        return ". The search ran out of its work budget "
                + (found.total() == 0 ? "before it found an analogy." : "after " + count + ", so there may be more.");
    }

    private String text(Found found, ResultText prose) {
        StringBuilder text = new StringBuilder(heading(found)).append(prose.translated(List.of(found.translations())));
        if (found.mask() != null) {
            text.append('\n').append(ResultText.underMask(found.mask()));
        }
        if (!found.nearest().isEmpty()) {
            text.append("\n\nThe nearest sentences are:");
            found.nearest().forEach(near -> text.append("\n  ").append(Terminal.plain(near)));
        }
        long shown = 0;
        long position = found.offset();
        for (Found.Group group : found.groups()) {
            Analogy first = group.analogies().get(0);
            text.append("\n\n").append(prose.strong(group.edit().label()));
            if (group.more() > 0) {
                text.append("  (" + NumberText.count(group.analogies().size() + group.more(), "analogy") + ")");
            }
            text.append("\n     ").append(prose.ratio(first.a(), first.b())).append(prose.translatedRatio(first, 0));
            for (Analogy analogy : group.analogies()) {
                text.append("\n  :: ")
                        .append(prose.ratio(analogy.c(), analogy.d()))
                        .append(prose.translatedRatio(analogy, 2));
                shown++;
                position++;
            }
            if (group.more() > 0) {
                text.append("\n     For the rest: --offset " + position + " --limit " + group.more());
                position += group.more();
            }
        }
        if (shown < found.total()) {
            text.append("\n\nShowing " + NumberText.count(shown) + " of " + NumberText.count(found.total()) + ". Use "
                    + (position < found.total() ? "--offset " + position + " for the next, or " : "")
                    + "--limit 0 for all.");
        }
        return text.toString();
    }
}
