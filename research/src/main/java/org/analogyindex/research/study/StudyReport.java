package org.analogyindex.research.study;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.summary;
import static org.analogyindex.research.internal.report.ReportPage.note;

import j2html.tags.DomContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.research.internal.report.ReportPage;
import org.analogyindex.research.internal.report.TextTable;

/** All that a study found, as one page and as the data card of its release. */
record StudyReport(
        StudyOptions options,
        List<StudyCorpus> corpora,
        List<StudyRun> results,
        List<RefusedRun> refused,
        Map<StudyRun, ClusterExample> examples) {
    private static final String MEASURES =
            "An analogy A : B :: C : D is counted once for its eight forms. A cluster is a maximal"
                    + " set of ratios of which every two form an analogy; both ratios of each analogy are clustered. Density is"
                    + " 8 × analogies / sentences⁴. Proportion is the share of sentences that are in at least one analogy.";

    /** Sizes this far apart change density twofold, by its divisor alone. */
    private static final double UNEQUAL_SIZES = 1.19;

    void writeCard(Path folder) throws IOException {
        String refusals = refused.isEmpty()
                ? ""
                : "\n\nThese runs were refused, and have no files.\n\n"
                        + RefusedRun.table(refused).markdown();
        DataCard.write(
                folder,
                "release-card.md",
                StudyCorpus.table(corpora).markdown(),
                options.table().markdown(),
                MEASURES,
                StudyRun.table(results).markdown() + refusals);
    }

    String html() {
        return ReportPage.render(
                "Analogy density study",
                p(NumberText.count(results.size() + refused.size(), "run") + ": "
                        + NumberText.count(corpora.size(), "corpus", "corpora") + " × "
                        + NumberText.count(options.schemes().size(), "scheme") + " × "
                        + NumberText.count(options.masks().size(), "mask setting")
                        + ". The method is that of Fam and Lepage, “A resource of sentence analogies on the level form"
                        + " extracted from corpora in various languages”."),
                note(MEASURES),
                refusals(),
                corpusSection(),
                measures(),
                exampleSection(),
                section(
                        h2("All runs"),
                        details(
                                summary("Show the table"),
                                StudyRun.table(results).html()),
                        note("results.csv has these rows unrounded, with more columns.")),
                section(
                        h2("Settings and inputs"),
                        options.table().html(),
                        StudyCorpus.table(corpora).html()));
    }

    private DomContent refusals() {
        return refused.isEmpty()
                ? each()
                : section(
                        h2("Refused runs"),
                        p("These runs were not made. A plot leaves out a corpus that lacks one of its runs."),
                        RefusedRun.table(refused).html());
    }

    private DomContent corpusSection() {
        List<Scheme> wordsFirst = options.schemes().stream().sorted().toList();
        return section(
                h2("Table 1. The corpora"),
                note("Before masking, duplicate lines included. Lengths are in characters, as mean ± deviation; a"
                        + " sub-word's includes its word-start mark. A hapax is a type that occurs once."),
                each(
                        wordsFirst,
                        scheme -> details(summary("Tokens of the " + scheme + " scheme"), tokens(scheme))
                                .withCondOpen(scheme == wordsFirst.get(0))));
    }

    private DomContent tokens(Scheme scheme) {
        String mask = options.masks().get(0);
        List<List<String>> rows = results.stream()
                .filter(run -> run.scheme() == scheme && run.mask().equals(mask))
                .map(StudyReport::tokenRow)
                .toList();
        List<String> header = List.of(
                "Corpus",
                "Lines",
                "Tokens",
                "Types",
                "Tokens per line",
                "Token length",
                "Type length",
                "Type-token ratio",
                "Hapaxes");
        return new TextTable(header, 1, rows).html();
    }

    private static List<String> tokenRow(StudyRun run) {
        Statistics.Lines lines = run.statistics().lines();
        Statistics.Tokens tokens = run.statistics().tokens();
        return List.of(
                run.corpus(),
                NumberText.count(lines.indexed() + lines.duplicate()),
                NumberText.count(tokens.tokens()),
                NumberText.count(tokens.types()),
                NumberText.spread(tokens.perLine()),
                NumberText.spread(tokens.tokenLength()),
                NumberText.spread(tokens.typeLength()),
                NumberText.decimal(tokens.typeTokenRatio(), 4),
                NumberText.percent(tokens.hapaxPercent()));
    }

    private DomContent measures() {
        Plots plots = new Plots(corpora, results);
        IntSummaryStatistics sizes = results.stream()
                .filter(run -> run.scheme() == results.get(0).scheme()
                        && run.mask().equals(results.get(0).mask()))
                .mapToInt(run -> run.analogies().sentences())
                .summaryStatistics();
        return section(
                        h2("Figure 2. Clusters, analogies, density and proportion"),
                        note(
                                "Schemes are in the order of their token length, whose mean over the corpora stands below"
                                        + " each. A log scale leaves out a run that found nothing. Click a name to hide its line."))
                .condWith(
                        sizes.getMax() > UNEQUAL_SIZES * sizes.getMin(),
                        p("These corpora have from " + NumberText.count(sizes.getMin()) + " to "
                                + NumberText.count(sizes.getMax())
                                + " sentences. Density divides by the fourth power of"
                                + " the size, and so favours the smaller ones: compare samples of one size."))
                .with(each(options.masks(), mask -> div(h3(heading(mask)), plots.under(mask))));
    }

    private static String heading(String mask) {
        return Optional.ofNullable(StudyOptions.rule(mask))
                .map(rule -> "Mask " + rule + ": the " + (rule.end() == MaskRule.End.LEAST ? "rarest" : "commonest")
                        + " types, up to " + rule.share().movePointRight(2).toPlainString()
                        + "% of the text, count as one")
                .orElse("Unmasked");
    }

    private DomContent exampleSection() {
        return section(
                h2("Example clusters"),
                note("From each run, the first cluster that is not already shown; the largest ratio classes come first."
                        + " Sentences are as written, so under a mask they may differ in more than the edit. In an edit, "
                        + Mask.LABEL + " is a masked token and " + SubwordModel.WORD_START + " starts a word."),
                each(
                        corpora,
                        corpus -> details(summary(corpus.name()), examplesOf(corpus))
                                .withCondOpen(corpus.equals(corpora.get(0)))));
    }

    private DomContent examplesOf(StudyCorpus corpus) {
        List<DomContent> cards = results.stream()
                .filter(run -> run.corpus().equals(corpus.name()) && examples.containsKey(run))
                .map(run -> Objects.requireNonNull(examples.get(run))
                        .html(run.scheme() + (run.mask().equals(StudyOptions.NO_MASK) ? "" : ", mask " + run.mask())))
                .toList();
        return cards.isEmpty()
                ? p("No run found an analogy.")
                : div().with(cards).withClass("cards");
    }
}
