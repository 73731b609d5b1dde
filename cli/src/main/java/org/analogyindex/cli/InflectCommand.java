package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.analogyindex.cli.internal.Batch;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.result.InflectedForm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Gives a lemma's form from an indexed table of lemmas, forms and tags, or by analogy with its rows."
                        + " A batch has the columns lemma and tags.",
        footer = "  analogy inflect open \"V;PST\" -i forms")
final class InflectCommand extends Subcommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "LEMMA", description = "It need not be in the table.")
    private @Nullable String lemma;

    @Parameters(
            index = "1..*",
            paramLabel = "TAGS",
            description = "The table's tags, in any order. Put them in quotes if you join them by semicolons.")
    private List<String> tags = List.of();

    @Mixin
    private final Batch batch = new Batch();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final SentenceFormatOption format = new SentenceFormatOption(false);

    @Override
    public Integer call() throws IOException {
        if (batch.isGiven() ? lemma != null : tags.isEmpty()) {
            throw new BadInputException("give either a lemma and its tags, as in walk \"V;PST\", or --batch FILE");
        }
        try (StoredIndex opened = index.open(terminal)) {
            opened.paradigms().table(); // An index with none is refused before any row is blamed.
            if (lemma == null) {
                runBatch(opened);
                return Exit.DONE;
            }
            InflectedForm result = opened.inflect(lemma, String.join(";", tags));
            format.print(terminal, Tables.INFLECTED_FORM, result, InflectCommand::text);
            if (result.reason() != null && format.isBare()) {
                terminal.note(text(result));
            }
            return result.form() == null ? Exit.NO_ANSWER : Exit.DONE;
        }
    }

    private void runBatch(StoredIndex opened) throws IOException {
        LongAdder unanswered = new LongAdder();
        batch.run(
                terminal,
                QuestionReader.LEMMA_AND_TAGS,
                cells -> {
                    InflectedForm result =
                            opened.inflect(cells.get(0).strip(), cells.get(1).strip());
                    unanswered.add(result.form() == null ? 1 : 0);
                    return result;
                },
                result -> 1,
                format.open(
                        terminal,
                        Tables.INFLECTED_FORM,
                        true,
                        result -> Terminal.plain(result.lemma() + " " + result.tags()) + ": " + text(result)));
        if (unanswered.sum() > 0 && format.isBare()) {
            terminal.note("No answer for " + NumberText.count(unanswered.sum(), "row") + ". --format csv says why.");
        }
    }

    private static String text(InflectedForm result) {
        List<String> terms = result.analogy();
        String variants = result.variants().isEmpty() ? "" : ", which also has " + String.join(", ", result.variants());
        String analogy = terms.isEmpty()
                ? ""
                : ": " + terms.get(0) + " : " + terms.get(1) + " :: " + terms.get(2) + " : " + result.form();
        return Terminal.visible(
                switch (result.kind()) {
                    case ATTESTED -> result.form() + "  (in the table" + variants + ")";
                    case GENERATED ->
                        String.format(
                                Locale.ROOT, "%s  (generated, score %.2f%s)", result.form(), result.score(), analogy);
                    case NONE -> "No answer: " + result.reason() + ".";
                });
    }
}
