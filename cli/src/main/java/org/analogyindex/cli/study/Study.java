package org.analogyindex.cli.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.files.OutputFiles;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.store.ByteBuffersDirectory;

/** Makes the runs of a study, one after another, and writes its folder. */
public final class Study {
    private static final String REPORT = "report.html";
    private static final String RESULTS = "results.csv";

    private final StudyOptions plan;
    private final List<StudyCorpus> subjects;
    private final Progress progress;
    private final List<StudyRun> results = new ArrayList<>();

    private Study(StudyOptions plan, List<StudyCorpus> subjects, Progress progress) {
        this.plan = plan;
        this.subjects = subjects;
        this.progress = progress;
    }

    /** Runs a study and returns its number of runs. Nothing appears in the folder until all are done. */
    public static int run(List<String> files, StudyOptions plan, Path folder, Progress progress) {
        List<Path> inputs = files.stream().map(Path::of).toList();
        OutputFiles.checkFolder(folder, mainFiles(plan), inputs);
        List<StudyCorpus> subjects = StudyCorpusReader.read(files, plan, progress);
        if (plan.release()) {
            Release.checkPlace(folder, plan, subjects, inputs);
        }
        Study study = new Study(plan, subjects, progress);
        OutputFiles.writeFolder(folder, inputs, draft -> study.writeTo(draft, new Release(draft)));
        return study.results.size();
    }

    /** The files to look at first, within the folder. */
    public static List<String> mainFiles(StudyOptions plan) {
        return plan.release()
                ? List.of(REPORT, RESULTS, Release.FOLDER + "/" + Release.CARD)
                : List.of(REPORT, RESULTS);
    }

    private void writeTo(Path folder, Release release) throws IOException {
        for (StudyCorpus subject : subjects) {
            Set<Cluster.Pair> shown = new HashSet<>();
            for (Scheme scheme : plan.schemes()) {
                BuildOptions options = plan.build().withScheme(scheme);
                TokenizedCorpus tokenized = TokenizedCorpus.of(subject.text(), options, nextRun(subject, scheme));
                for (Optional<MaskRule> mask : plan.masks()) {
                    results.add(run(subject, tokenized, options.withMask(mask.orElse(null)), shown, release));
                }
            }
        }
        progress.stage("Writing the report", -1);
        ResultsCsv.write(results, folder.resolve(RESULTS));
        Files.writeString(folder.resolve(REPORT), new StudyReport(plan, subjects, results).html());
        if (plan.release()) {
            release.writeCard(plan, subjects, results);
        }
    }

    /** One run. Its example does not begin with a pair that is in {@code shown}, to which it adds. */
    private StudyRun run(
            StudyCorpus subject,
            TokenizedCorpus tokenized,
            BuildOptions options,
            Set<Cluster.Pair> shown,
            Release release)
            throws IOException {
        Progress stages = nextRun(subject, options.scheme());
        ByteBuffersDirectory memory = new ByteBuffersDirectory();
        Statistics statistics = new BuildPipeline(options, stages).build(tokenized, memory, subject.name());
        try (IndexStore store = IndexStore.open(memory, subject.name());
                ClusterCursor walk = new ClusterCursor(store, ClusterQuery.ALL_RATIOS, stages);
                Release.ClusterFiles files = plan.release() ? release.open(subject, statistics.settings()) : null) {
            stages.stage("Clustering", -1);
            ClusterExample example = null;
            long clusters = 0;
            for (long lastClass = -1; walk.next(); lastClass = walk.classNumber()) {
                clusters++;
                if (example == null && walk.classNumber() != lastClass) {
                    Cluster first = walk.cluster();
                    example = shown.add(first.pairs().get(0))
                            ? ClusterExample.of(first, store.manifest().tokenizer())
                            : null;
                }
                if (files != null) {
                    files.write(walk.cluster());
                }
            }
            return new StudyRun(subject, statistics, clusters, example);
        }
    }

    /** Progress that says which run a stage belongs to. */
    private Progress nextRun(StudyCorpus subject, Scheme scheme) {
        int runs = subjects.size() * plan.schemes().size() * plan.masks().size();
        String run = (results.size() + 1) + "/" + runs + " " + subject.name() + ", " + scheme + ": ";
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
        };
    }
}
