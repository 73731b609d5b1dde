package org.analogyindex.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.parameter.EditParameters;
import org.analogyindex.searcher.internal.parameter.GenerateParameters;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.NewSentence;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Makes sentences that the corpus lacks, each by an analogy. The best supported are first.",
        footer = {"  analogy generate --phenomenon negation", "  analogy generate --from seeds.txt --format tsv"})
final class GenerateCommand extends Subcommand {
    private static final int FIRST_EDITS = 10;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Sentences to vary in place of the corpus's, one a line; - is standard input.")
    private @Nullable String from;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The encoding of that file (default: UTF-8).")
    private Charset encoding = StandardCharsets.UTF_8;

    @Mixin
    private final QueryOptions<GenerateQuery> chosen = new QueryOptions<>(GenerateParameters.QUERY);

    @Mixin
    private final QueryOptions<EditQuery> edits = new QueryOptions<>(EditParameters.WITH_PHENOMENON);

    @Mixin
    private final ListingOptions listing = new ListingOptions(false);

    @Override
    public Integer call() throws IOException {
        try (StoredIndex opened = listing.open(terminal)) {
            GenerateQuery query =
                    chosen.query().withEdits(edits.query()).withFrom(from == null ? null : seeds(from, opened));
            if (opened.ids().language() == null) {
                terminal.note("The index has no lexicon, so the grammar of these sentences is not checked.");
            }
            if (showsVariety(opened, query) || list(opened, query)) {
                return Exit.DONE;
            }
            boolean lacksPairs =
                    query.edits().hasPattern() && opened.pairs(query.edits()).isEmpty();
            terminal.note(
                    lacksPairs
                            ? EditOptions.noMatch(terminal, opened, query.edits())
                            : listing.whyNone(opened, null, "new sentence")
                                    + " Two pairs must show an edit, and the corpus must have the words around it.");
            return Exit.NO_ANSWER;
        }
    }

    /** The first edit alone could fill many screens. So, where no edit was chosen, the first shows one sentence of each. */
    private boolean showsVariety(StoredIndex index, GenerateQuery query) {
        if (!listing.isFirstScreen() || !query.withTranslated(false).equals(GenerateQuery.DEFAULT)) {
            return false;
        }
        try (Stream<NewSentence> made = index.generate(query.withPerEdit(1))) {
            List<NewSentence> firsts = made.limit(FIRST_EDITS).toList();
            if (firsts.size() < FIRST_EDITS) {
                return false;
            }
            ResultText prose = new ResultText(terminal, index);
            firsts.forEach(each -> terminal.println(text(each, prose)));
            terminal.println("Showing one sentence of each of the first " + FIRST_EDITS
                    + " edits. Use --edit for those of one, or --limit 0 for all.");
            return true;
        }
    }

    private boolean list(StoredIndex index, GenerateQuery query) throws IOException {
        try (Stream<NewSentence> made = index.generate(query)) {
            ResultText prose = new ResultText(terminal, index);
            Table<NewSentence> table = query.translated() ? Tables.TRANSLATED_NEW_SENTENCE : Tables.NEW_SENTENCE;
            return listing.write(terminal, made.iterator(), table, each -> text(each, prose), "sentences");
        }
    }

    private List<String> seeds(String file, StoredIndex index) {
        List<String> seeds = new ArrayList<>();
        QuestionReader.read(file, 1, encoding, row -> {
                    try {
                        index.tokenizer().tokensOfGiven(row.cells().get(0), "sentence");
                    } catch (BadInputException e) {
                        throw new BadInputException(
                                "from", file + ", line " + row.line() + ": " + e.problem(), e.hint(), e);
                    }
                    seeds.add(row.cells().get(0));
                })
                .forEach(terminal::note);
        if (seeds.isEmpty()) {
            throw new BadInputException("from", file + " holds no sentence", Hint.of("give one on each line"));
        }
        return seeds;
    }

    private static String text(NewSentence made, ResultText prose) {
        List<List<String>> translations =
                made.translations().stream().map(List::of).toList();
        Analogy analogy = new Analogy(made.a(), made.b(), made.c(), made.d(), translations);
        return prose.ratio(made.c(), made.d()) + prose.translatedRatio(analogy, 2) + "\n  like "
                + prose.ratio(made.a(), made.b()) + " (" + NumberText.count(made.support(), "pair") + ")";
    }
}
