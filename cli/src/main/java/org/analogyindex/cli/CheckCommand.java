package org.analogyindex.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.SolveText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.solve.Checker;
import org.analogyindex.searcher.result.Check;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Says whether A : B :: C : D holds, and shows its pieces or what fails.",
            "It needs no index. With -i, it takes that index's scheme, case and mask."
        },
        footer = "  analogy check walk walked talk talked --scheme char")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..4",
            paramLabel = "A B C D",
            hideParamSyntax = true,
            description = "Four sentences, each in quotes.")
    private List<String> terms = new ArrayList<>();

    @Option(
            names = "--scheme",
            paramLabel = "SCHEME",
            description = "word (the default), space or char; or bpe or unigram, with the index's model. Never masked.")
    private @Nullable Scheme scheme;

    @Option(names = "--keep-case", description = "Tell capitals from small letters.")
    private boolean keepCase;

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (terms.size() != 4) {
            throw new BadInputException("give four sentences, each in quotes");
        }
        Checker checker = scheme == null ? new Checker(tokenizer()) : new Checker(tokenizer()).under(scheme);
        Check check = checker.check(terms.get(0), terms.get(1), terms.get(2), terms.get(3));
        SolveText text = new SolveText(new ResultText(terminal, checker.tokenizer()));
        format.print(terminal, Tables.CHECK, check, text::of);
        if (check.cutShort() && format.isBare()) {
            terminal.note("The search for the degree was cut short by the work budget.");
        }
        return check.holds() ? Exit.DONE : Exit.NO_ANSWER;
    }

    private Tokenizer tokenizer() throws IOException {
        if (!index.isGiven() && (scheme == null || !scheme.isSubword())) {
            return Tokenizer.of(scheme == null ? Scheme.WORD : scheme, keepCase).withRules(LanguageRules.judge(terms));
        }
        try (AnalogyIndex opened = AnalogyIndex.open(index.folder())) {
            if (keepCase && !StoredIndex.of(opened).tokenizer().keepCase()) {
                throw new BadInputException("the index does not keep case: leave out --keep-case, or the index");
            }
            return StoredIndex.of(opened).tokenizer();
        }
    }
}
