package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.parameter.ClusterParameters;
import org.analogyindex.searcher.result.Cluster;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Lists clusters: pairs of sentences of which every two form an analogy. The largest class is first.",
        footer = "  analogy clusters --edit \"tea>coffee\"")
final class ClustersCommand extends Subcommand {
    private static final int TEXT_PAIRS = 8;

    /** In a class of so many pairs, most pairs are in several clusters. */
    private static final int LARGE_CLASS = 64;

    @Mixin
    private final QueryOptions<ClusterQuery> chosen = new QueryOptions<>(ClusterParameters.QUERY);

    @Option(
            names = "--per-class",
            paramLabel = "N",
            description = "The most clusters from one class; 0 is all (default: 1 as text with no --edit,"
                    + " otherwise all).")
    private @Nullable Integer perClass;

    @Option(
            names = "--pairs",
            paramLabel = "N",
            description = "The most pairs to show of a cluster; 0 is all (default: 8 as text," + " otherwise all).")
    private @Nullable Integer pairs;

    @Mixin
    private final ListingOptions listing = new ListingOptions(true);

    /** Whether the text has shown a cluster that is only a part of its class. */
    private boolean shownInPart;

    /** Starts a listing. Its progress goes on showing only while whole clusters go to a file or a pipe. */
    static Stream<Cluster> start(Terminal terminal, StoredIndex opened, ClusterQuery query, ProgressLine progress) {
        Stream<Cluster> clusters = opened.clusters(query, progress);
        if (terminal.showsOutput() || query.pairsShown() < Integer.MAX_VALUE) {
            progress.close();
        }
        return clusters;
    }

    @Override
    public Integer call() throws IOException {
        ClusterQuery asked = chosen.query();
        boolean onePerClass = listing.isText() && asked.edit() == null && perClass == null;
        ClusterQuery query = asked.withPerClass(ListingOptions.limit("--per-class", perClass, onePerClass, 1))
                .withPairsShown(ListingOptions.limit("--pairs", pairs, listing.isText(), TEXT_PAIRS));
        try (StoredIndex opened = listing.open(terminal)) {
            TranslationOptions.noteIfNone(terminal, opened, query.translations());
            ResultText prose = new ResultText(terminal, opened);
            Function<Cluster, String> text = cluster -> {
                shownInPart |= cluster.size() < cluster.classSize();
                return text(cluster, prose);
            };
            try (ProgressLine progress = new ProgressLine(terminal);
                    Stream<Cluster> clusters = start(terminal, opened, query, progress)) {
                if (!listing.write(terminal, clusters.iterator(), tableFor(query), text, "clusters")) {
                    progress.note(listing.whyNone(opened, query.focus(), "cluster"));
                    return Exit.NO_ANSWER;
                }
            }
            if (onePerClass && shownInPart) {
                terminal.println("Only the first cluster of each class is shown. Use --per-class 0 for the others.");
            }
            return Exit.DONE;
        }
    }

    static Table<Cluster> tableFor(ClusterQuery query) {
        return query.translations() ? Tables.TRANSLATED_CLUSTER : Tables.CLUSTER;
    }

    static String text(Cluster cluster, ResultText prose) {
        StringBuilder text = new StringBuilder(prose.strong(cluster.edit().label()));
        text.append("  (").append(NumberText.count(cluster.size(), "pair"));
        if (cluster.size() < cluster.classSize()) {
            text.append(" from a class of ").append(NumberText.count(cluster.classSize()));
        }
        boolean recurs = cluster.size() < cluster.classSize() && cluster.classSize() >= LARGE_CLASS;
        String before = ")\n     ";
        for (Cluster.Pair pair : cluster.pairs()) {
            text.append(before).append(recurs ? prose.recurringRatio(pair) : prose.ratio(pair.a(), pair.b()));
            text.append(prose.translated(List.of(pair.aTranslations(), pair.bTranslations())));
            before = "\n  :: ";
        }
        if (cluster.pairs().size() < cluster.size()) {
            text.append("\n     and "
                    + NumberText.count(cluster.size() - cluster.pairs().size()) + " more (--pairs 0 shows all)");
        }
        return text.append('\n').toString();
    }
}
