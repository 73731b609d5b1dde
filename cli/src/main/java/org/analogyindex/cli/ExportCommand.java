package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Translations;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Streams all of an index's analogies, clusters or sentences, each once.",
        footer = "  analogy export analogies --format tsv > analogies.tsv")
final class ExportCommand extends Subcommand {
    enum What {
        ANALOGIES,
        CLUSTERS,
        SENTENCES
    }

    @Parameters(paramLabel = "WHAT", description = "analogies, clusters (which also take --format nlg) or sentences.")
    private What what = What.ANALOGIES;

    @Option(names = "--all-ratios", description = "Clusters on both ratios of each analogy, not only its short side.")
    private boolean allRatios;

    @Mixin
    private final TranslationOptions translations = new TranslationOptions();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final SentenceFormatOption format = new SentenceFormatOption(true);

    @Override
    public Integer call() throws IOException {
        if (allRatios && what != What.CLUSTERS) {
            throw new BadInputException("--all-ratios is for 'export clusters' only");
        }
        if (translations.wanted() == Translations.ANALOGOUS && what != What.ANALOGIES) {
            throw new BadInputException("--translated is for 'export analogies' only");
        }
        try (StoredIndex opened = index.open(terminal)) {
            translations.noteIfNone(terminal, opened);
            if (what != What.SENTENCES) {
                ListingOptions.noteMask(terminal, opened);
            }
            ResultText prose = new ResultText(terminal, opened);
            switch (what) {
                case ANALOGIES -> {
                    Stream<Analogy> analogies = opened.analogies(translations.wanted());
                    format.open(
                                    terminal,
                                    translations.isGiven() ? Tables.TRANSLATED_ANALOGY : Tables.ANALOGY,
                                    true,
                                    prose::analogy)
                            .writeAll(analogies.iterator());
                }
                case CLUSTERS -> writeClusters(opened, prose);
                case SENTENCES ->
                    format.open(
                                    terminal,
                                    translations.isGiven() ? Tables.TRANSLATED_SENTENCE : Tables.SENTENCE,
                                    true,
                                    sentence -> text(sentence, prose))
                            .writeAll(opened.sentences().iterator());
            }
        }
        return Exit.DONE;
    }

    private void writeClusters(StoredIndex opened, ResultText prose) throws IOException {
        ClusterQuery query = ClusterQuery.SHORT_SIDES.withAllRatios(allRatios).withTranslations(translations.isGiven());
        try (ProgressLine progress = new ProgressLine(terminal);
                Stream<Cluster> clusters = ClustersCommand.start(terminal, opened, query, progress)) {
            format.open(
                            terminal,
                            ClustersCommand.tableFor(query),
                            true,
                            cluster -> ClustersCommand.text(cluster, prose))
                    .writeAll(clusters.iterator());
        }
    }

    private String text(Sentence sentence, ResultText prose) {
        String text = Terminal.plain(sentence.text());
        return translations.isGiven() ? text + prose.translated(List.of(sentence.translations())) : text;
    }
}
