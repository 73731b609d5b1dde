package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.analogyindex.cli.internal.Batch;
import org.analogyindex.cli.internal.EndpointOption;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.VectorUpkeep;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.NearestSentences;
import org.analogyindex.searcher.internal.StoredIndex;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Lists the indexed sentences that an encoder puts nearest to a sentence.",
        footer = "  analogy nearest \"A cup of tea would be nice.\" --vectors minilm")
final class NearestCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "SENTENCE", description = "Any sentence, in quotes.")
    private @Nullable String sentence;

    @Mixin
    private final Batch batch = new Batch();

    @Option(names = "--vectors", paramLabel = "NAME", description = "The vector set (default: the only one).")
    private @Nullable String name;

    @Option(names = "--top", paramLabel = "K", description = "How many to list (default: ${DEFAULT-VALUE}).")
    private int top = 10;

    @Mixin
    private final EndpointOption endpoint = new EndpointOption();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final SentenceFormatOption format = new SentenceFormatOption(false);

    @Override
    public Integer call() throws IOException {
        batch.requireEither(sentence);
        try (StoredIndex opened = index.open(terminal);
                endpoint) {
            Embeddings sets = opened.embeddings();
            String set = name == null ? onlySet(sets.names()) : name;
            TextEncoder encoder = endpoint.encoderOf(set, sets.madeBy(set));
            VectorUpkeep.noteFlaws(terminal, opened, set, index);
            Function<String, NearestSentences> lookUp = text -> sets.nearest(set, text, top, encoder);
            if (sentence == null) {
                batch.run(
                        terminal,
                        1,
                        row -> lookUp.apply(row.get(0)),
                        found -> found.neighbours().size(),
                        format.open(terminal, NearestSentences.TABLE, true, NearestCommand::text));
                return Exit.DONE;
            }
            NearestSentences found = lookUp.apply(sentence);
            format.print(terminal, NearestSentences.TABLE, found, NearestCommand::text);
            return found.neighbours().isEmpty() ? Exit.NO_ANSWER : Exit.DONE;
        }
    }

    private String onlySet(List<String> names) {
        if (names.size() != 1) {
            throw new BadInputException(
                    names.isEmpty()
                            ? "this index has no vectors: add some with 'analogy vectors add minilm --model minilm"
                                    + index.asArguments() + "'"
                            : "this index has several vector sets: choose from " + String.join(", ", names)
                                    + " with --vectors");
        }
        return names.get(0);
    }

    private static String text(NearestSentences found) {
        StringBuilder text = new StringBuilder("Nearest to \"" + Terminal.plain(String.valueOf(found.sentence()))
                + "\" by " + found.vectors() + ", among "
                + NumberText.count(found.candidates(), "sentence")
                + ":");
        for (NearestSentences.Match match : found.neighbours()) {
            text.append(String.format(Locale.ROOT, "\n  %6.3f  ", match.cosine()))
                    .append(Terminal.plain(match.sentence()));
        }
        return text.toString();
    }
}
