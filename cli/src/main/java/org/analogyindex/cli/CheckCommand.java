package org.analogyindex.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.cli.internal.Batch;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.SolveText;
import org.analogyindex.cli.internal.TypedAnalogy;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.solve.Checker;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Says whether A : B :: C : D holds, and shows on which level and in which pieces, or what fails.",
            "It needs no index. With -i, it takes that index's scheme, case and mask."
        },
        footer = "  analogy check walk walked talk talked --scheme char")
final class CheckCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "A B C D",
            hideParamSyntax = true,
            description = "Four sentences, each in quotes; or the one argument \"A : B :: C : D\".")
    private List<String> terms = new ArrayList<>();

    @Option(
            names = "--scheme",
            paramLabel = "SCHEME",
            description =
                    "word (the default), space, char or morph; or bpe or unigram, with the index's model. Never masked.")
    private @Nullable Scheme scheme;

    @Option(names = "--keep-case", description = "Tell capitals from small letters.")
    private boolean keepCase;

    @Option(names = "--no-index", description = "Do not try the default index's tokens if words fail.")
    private boolean noIndex;

    @Mixin
    private final Batch batch = new Batch();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final SentenceFormatOption format = new SentenceFormatOption(false);

    private @Nullable StoredIndex defaultIndex;

    @Override
    public Integer call() throws IOException {
        terms = TypedAnalogy.ofArguments(terms, 4);
        if (terms.size() != (batch.isGiven() ? 0 : 4)) {
            throw new BadInputException("give four sentences, each in quotes, or \"A : B :: C : D\", or --batch FILE");
        }
        if (noIndex && index.isGiven()) {
            throw new BadInputException("--no-index cannot go with -i");
        }
        try (StoredIndex opened = needsIndex() ? StoredIndex.open(index.folder()) : null) {
            Checker own = opened == null
                    ? new Checker(tokenizer(null))
                    : new Checker(
                            tokenizer(opened),
                            opened.ids().language(),
                            opened.ids().size());
            Checker checker = scheme == null ? own : own.under(scheme);
            SolveText text = new SolveText(new ResultText(terminal, checker.tokenizer()));
            if (batch.isGiven()) {
                batch.run(
                        terminal,
                        4,
                        x -> check(checker, x),
                        check -> 1,
                        format.open(terminal, Tables.CHECK, true, text::of));
                return Exit.DONE;
            }
            Check check = check(checker, terms);
            format.print(terminal, Tables.CHECK, check, text::of);
            if (check.cutShort() && format.isBare()) {
                terminal.note("The search for the degree was cut short by the work budget.");
            }
            return check.holds() ? Exit.DONE : Exit.NO_ANSWER;
        } finally {
            if (defaultIndex != null) {
                defaultIndex.close();
            }
        }
    }

    /** With no options, {@code solve} answers under the default index's tokens, so what holds under them holds here. */
    private Check check(Checker checker, List<String> x) {
        Checker first = needsIndex() ? checker : new Checker(checker.tokenizer().withRules(LanguageRules.judge(x)));
        Check check = first.check(x.get(0), x.get(1), x.get(2), x.get(3));
        if (check.holds() || noIndex || keepCase || scheme != null || index.isGiven()) {
            return check;
        }
        StoredIndex fallback = defaultIndex();
        Check second = fallback == null ? check : fallback.check(x.get(0), x.get(1), x.get(2), x.get(3));
        return second.holds() ? second : check;
    }

    private synchronized @Nullable StoredIndex defaultIndex() {
        if (defaultIndex == null && Uncheck.get(new IndexFolder(index.folder())::holdsIndex)) {
            defaultIndex = StoredIndex.open(index.folder());
        }
        return defaultIndex;
    }

    private boolean needsIndex() {
        return index.isGiven() || (!noIndex && scheme != null && scheme.isSubword());
    }

    private Tokenizer tokenizer(@Nullable StoredIndex opened) {
        if (opened == null) {
            return Tokenizer.of(scheme == null ? Scheme.WORD : scheme, keepCase);
        }
        if (keepCase && !opened.tokenizer().keepCase()) {
            throw new BadInputException("the index does not keep case: leave out --keep-case, or the index");
        }
        return opened.tokenizer();
    }
}
