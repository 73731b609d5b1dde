package org.analogyindex.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ForceOption;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.download.Downloader;
import org.analogyindex.indexer.download.PublicCorpus;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Fetches one language of a public corpus from its home, and shows its licence.",
        footer = "  analogy download tatoeba --lang eng")
final class DownloadCommand extends Subcommand {
    record Saved(String file, long sentences) {}

    private static final Table<Saved> TABLE =
            new Table<>(List.of("file", "sentences"), saved -> List.of(Table.row(saved.file(), saved.sentences())));

    @Parameters(paramLabel = "CORPUS", description = "tatoeba or multi30k.")
    private PublicCorpus corpus = PublicCorpus.TATOEBA;

    @Option(
            names = "--lang",
            required = true,
            paramLabel = "CODE",
            description = "A three-letter code such as eng for Tatoeba; en, de, fr or cs for Multi30K.")
    private String lang = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The file to write, or a folder that exists (default: the working directory).")
    private Path output = Path.of("");

    @Option(names = "--mirror", paramLabel = "URL", description = "A copy of the corpus's home to fetch from instead.")
    private @Nullable URI mirror;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        Path file = Files.isDirectory(output) ? output.resolve(corpus.fileName(lang)) : output;
        long sentences = terminal.withProgress(progress -> Downloader.download(
                corpus, lang, mirror == null ? corpus.home() : mirror, file, force.given(), progress));
        format.print(terminal, TABLE, new Saved(file.toString(), sentences), DownloadCommand::text);
        return Exit.DONE;
    }

    private static String text(Saved saved) {
        return "Saved " + NumberText.count(saved.sentences(), "sentence") + " as " + Terminal.plain(saved.file())
                + ".\nNext: analogy index " + ResultText.shellWord(saved.file());
    }
}
