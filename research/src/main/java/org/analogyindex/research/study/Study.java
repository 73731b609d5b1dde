package org.analogyindex.research.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.tokens.LexiconChoice;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.BuildRules;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.files.OutputFiles;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.jspecify.annotations.Nullable;

/** Compares corpora by their analogies, under each scheme and mask. */
public final class Study {
    private static final String KIND = "study";
    private static final String REPORT = "report.html";
    private static final String RESULTS = "results.csv";
    /** What clustering on all ratios takes, which a run adds to the estimate of its build. */
    private static final double SECONDS_PER_ANALOGY = 3e-6;

    private final StudyOptions options;
    private final List<StudyCorpus> corpora;
    private final Progress progress;
    private final List<StudyRun> results = new ArrayList<>();
    private final List<RefusedRun> refused = new ArrayList<>();
    private final Map<StudyRun, ClusterExample> examples = new HashMap<>();

    private Study(StudyOptions options, List<StudyCorpus> corpora, Progress progress) {
        this.options = options;
        this.corpora = corpora;
        this.progress = progress;
    }

    /**
     * Runs a study, and writes report.html and results.csv. Nothing appears in the folder until all runs are done. A run
     * whose estimate is past a limit, or that lacks a lexicon, is not made or returned: a note and both files say so, and the others go on.
     *
     * @param files each is a corpus, and so is each column of a table with a header; "-" is standard input
     * @throws BadInputException before the first run, if a corpus is unusable or a file may not be replaced
     */
    public static List<StudyRun> run(List<Path> files, StudyOptions options, Path folder, Progress progress) {
        if (files.isEmpty()) {
            throw new BadInputException("files", "name one or more corpora", null);
        }
        BuildRules.checkLexicon(options.build());
        OutputFiles output = new OutputFiles(options.force()).withInputs(files);
        output.checkFolder(folder, KIND, mainFiles(options));
        List<StudyCorpus> corpora =
                StudyCorpusReader.read(files.stream().map(Path::toString).toList(), options, progress);
        if (options.release()) {
            Release.refuseOtherClusters(folder, output.checkFolder(folder, KIND, Release.names(options, corpora)));
        }
        Study study = new Study(options, corpora, progress);
        output.writeFolder(
                folder,
                KIND,
                mainFiles(options),
                draft -> study.writeTo(draft, new Release(draft.resolve(Release.FOLDER))));
        return List.copyOf(study.results);
    }

    /** The files to look at first, within the folder. */
    public static List<String> mainFiles(StudyOptions options) {
        return options.release()
                ? List.of(REPORT, RESULTS, Release.FOLDER + "/" + DataCard.FILE)
                : List.of(REPORT, RESULTS);
    }

    private void writeTo(Path folder, Release release) throws IOException {
        for (StudyCorpus corpus : corpora) {
            Set<Cluster.Pair> shown = new HashSet<>();
            for (Scheme scheme : options.schemes()) {
                // Only morph has a use for a lexicon here.
                BuildOptions build = options.build()
                        .withScheme(scheme)
                        .withLexicon(scheme == Scheme.MORPH ? options.build().lexicon() : LexiconChoice.NONE);
                TokenizedCorpus tokenized = tokenize(corpus, build);
                if (tokenized == null) {
                    continue;
                }
                for (String mask : options.masks()) {
                    attempt(corpus, tokenized, build.withMask(StudyOptions.rule(mask)), shown, release);
                }
            }
        }
        if (results.isEmpty()) {
            throw new OutOfResourcesException(
                    "every run of the study was refused",
                    Hint.of(
                            "draw fewer sentences with %s, or try anyway with %s",
                            Hint.option("sample"), Hint.option("go_ahead")));
        }
        progress.stage("Writing the report", -1);
        ResultsCsv.write(results, refused, folder.resolve(RESULTS));
        StudyReport report = new StudyReport(options, corpora, results, refused, examples);
        Files.writeString(folder.resolve(REPORT), report.html());
        if (options.release()) {
            report.writeCard(release.folder());
        }
    }

    /** Null if the scheme is morph and the corpus's language has no lexicon. Those runs are refused, and the others go on. */
    private @Nullable TokenizedCorpus tokenize(StudyCorpus corpus, BuildOptions build) {
        Progress stages = nextRun(corpus, build.scheme());
        try {
            return TokenizedCorpus.of(corpus.text(), build, stages);
        } catch (BadInputException e) {
            boolean isLastChance =
                    results.isEmpty() && options.schemes().size() == 1 && corpora.indexOf(corpus) == corpora.size() - 1;
            if (!"lexicon".equals(e.parameter()) || build.lexicon() != null || isLastChance) {
                throw e;
            }
            stages.note("left out: " + e.problem(), Hint.of("study it apart, with %s", Hint.option("lexicon")));
            options.masks().forEach(mask -> refused.add(new RefusedRun(corpus, build.scheme(), mask, e.problem())));
            return null;
        }
    }

    /** Makes one run, or records why it is refused. */
    private void attempt(
            StudyCorpus corpus, TokenizedCorpus tokenized, BuildOptions build, Set<Cluster.Pair> shown, Release release)
            throws IOException {
        Progress stages = nextRun(corpus, build.scheme());
        String mask = Objects.toString(build.mask(), StudyOptions.NO_MASK);
        ByteBuffersDirectory memory = new ByteBuffersDirectory();
        try {
            new BuildPipeline(build, stages).build(tokenized, memory, corpus.name(), SECONDS_PER_ANALOGY);
        } catch (OutOfResourcesException e) {
            stages.note(
                    "the run with mask " + mask + " is left out: " + e.problem(),
                    Hint.of(
                            "draw fewer sentences with %s, or try it anyway with %s",
                            Hint.option("sample"), Hint.option("go_ahead")));
            refused.add(new RefusedRun(corpus, build.scheme(), mask, e.problem()));
            return;
        }
        results.add(cluster(corpus, memory, mask, stages, shown, release));
    }

    /** The rest of a run. Its example does not begin with a pair that is in {@code shown}, to which it adds. */
    private StudyRun cluster(
            StudyCorpus corpus,
            Directory memory,
            String mask,
            Progress stages,
            Set<Cluster.Pair> shown,
            Release release)
            throws IOException {
        try (StoredIndex index = StoredIndex.open(memory, corpus.name());
                ClusterCursor walk = new ClusterCursor(index.ids(), ClusterQuery.ALL_RATIOS, stages);
                Release.ClusterFiles files = options.release()
                        ? release.open(corpus, index.tokenizer().scheme(), mask)
                        : null) {
            stages.stage("Clustering", -1);
            ClusterExample example = null;
            long clusters = 0;
            for (long lastClass = -1; walk.next(); lastClass = walk.classNumber()) {
                clusters++;
                if (example == null && walk.classNumber() != lastClass) {
                    Cluster first = walk.cluster();
                    example = shown.add(first.pairs().get(0)) ? ClusterExample.of(first, index.tokenizer()) : null;
                }
                if (files != null) {
                    files.write(walk.cluster());
                }
            }
            StudyRun run = new StudyRun(corpus.name(), corpus.source(), index.statistics(), clusters);
            if (example != null) {
                examples.put(run, example);
            }
            return run;
        }
    }

    /** Progress that says which run a stage belongs to. */
    private Progress nextRun(StudyCorpus corpus, Scheme scheme) {
        int runs = corpora.size() * options.schemes().size() * options.masks().size();
        String run = (results.size() + refused.size() + 1) + "/" + runs + " " + corpus.name() + ", " + scheme + ": ";
        return new Progress() {
            @Override
            public void stage(String name, long total) {
                progress.stage(run + name, total);
            }

            @Override
            public void advance(long units) {
                progress.advance(units);
            }

            @Override
            public void note(String message) {
                progress.note(run + message);
            }

            @Override
            public void note(String message, Hint hint) {
                progress.note(run + message, hint);
            }
        };
    }
}
