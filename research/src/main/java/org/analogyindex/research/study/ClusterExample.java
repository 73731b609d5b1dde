package org.analogyindex.research.study;

import static j2html.TagCreator.bdi;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.mark;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.internal.text.Differences.MarkedPair;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Span;

/** The first ratios of a cluster of so many, with their differences marked. */
record ClusterExample(String edit, int size, List<MarkedPair> ratios) {
    private static final int RATIOS_SHOWN = 4;

    static ClusterExample of(Cluster cluster, Tokenizer tokenizer) {
        Differences differences = new Differences(tokenizer);
        List<MarkedPair> ratios = cluster.pairs().stream()
                .limit(RATIOS_SHOWN)
                .map(pair -> differences.marked(pair.a(), pair.b()))
                .toList();
        return new ClusterExample(cluster.edit().label(), cluster.size(), ratios);
    }

    /** A card, which says that the cluster is from that run. */
    DomContent html(String run) {
        String count = (size > ratios.size() ? ratios.size() + " of " : "") + NumberText.count(size) + " ratios";
        return div(
                        p(strong(bdi(edit))),
                        p(run + " · " + count).withClass("note"),
                        table(tbody(each(ratios, ratio -> tr(cell(ratio.a()), cell(ratio.b()))))))
                .withClass("card");
    }

    private static DomContent cell(List<Span> spans) {
        return td().with(spans.stream().map(span -> span.changed() ? mark(span.text()) : text(span.text())));
    }
}
