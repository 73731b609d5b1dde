package org.analogyindex.cli.study;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.files.OutputFiles;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** The resource itself: each run's clusters, as JSON Lines and in nlg's form, and the data card. */
final class Release {
    static final String FOLDER = "release";
    static final String CARD = "README.md";

    private static final String JSONL = ".jsonl";
    private static final String NLG = ".nlg.txt";

    private final Path folder;

    /** A release that is written within a study's draft. */
    Release(Path draft) {
        folder = draft.resolve(FOLDER);
    }

    /**
     * Refuses a folder in which the release would overwrite an input, or stand beside clusters that its card does not
     * describe. Those are the user's to remove: a name does not prove that a file is ours.
     */
    static void checkPlace(Path studyFolder, StudyOptions plan, List<StudyCorpus> subjects, List<Path> inputs) {
        List<String> names = new ArrayList<>();
        for (StudyCorpus subject : subjects) {
            for (Scheme scheme : plan.schemes()) {
                for (Optional<MaskRule> mask : plan.masks()) {
                    String stem =
                            stem(subject, scheme, mask.map(MaskRule::toString).orElse(null));
                    names.addAll(List.of(stem + JSONL, stem + NLG));
                }
            }
        }
        Path release = studyFolder.resolve(FOLDER);
        OutputFiles.checkFolder(release, names, inputs);
        if (!Files.exists(release)) {
            return;
        }
        if (!Files.isDirectory(release)) {
            throw new BadInputException(release + " is a file: move it away, or name another folder with -o");
        }
        Set<Path> replaced = names.stream().map(release::resolve).collect(Collectors.toSet());
        try (Stream<Path> present = Files.walk(release, 2, FileVisitOption.FOLLOW_LINKS)) {
            Optional<Path> stale = present.filter(file -> Stream.of(JSONL, NLG).anyMatch(file.toString()::endsWith))
                    .filter(file -> Files.isRegularFile(file) && !replaced.contains(file))
                    .min(Comparator.naturalOrder());
            if (stale.isPresent()) {
                throw new BadInputException(stale.get() + " would be left in a release that does not describe it:"
                        + " move the old release away, or name another folder with -o");
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read " + release, e);
        }
    }

    /** Where a run's files are in the release, without their extensions. */
    static String stem(StudyCorpus subject, Statistics.Settings run) {
        return stem(subject, run.scheme(), run.mask());
    }

    private static String stem(StudyCorpus subject, Scheme scheme, @Nullable String mask) {
        return StudyCorpus.folder(subject.name()) + "/" + scheme + (mask == null ? "" : "-" + mask.replace(':', '-'));
    }

    ClusterFiles open(StudyCorpus subject, Statistics.Settings run) throws IOException {
        Files.createDirectories(folder.resolve(StudyCorpus.folder(subject.name())));
        return new ClusterFiles(stem(subject, run));
    }

    void writeCard(StudyOptions plan, List<StudyCorpus> subjects, List<StudyRun> results) throws IOException {
        Files.writeString(folder.resolve(CARD), ReleaseCard.markdown(plan, subjects, results));
    }

    /** One run's two files. */
    final class ClusterFiles implements Closeable {
        private final OutputStream jsonFile;
        private final ResultWriter<Cluster> json;
        private final OutputStream nlgFile;
        private final ResultWriter<Cluster> nlg;

        private ClusterFiles(String stem) throws IOException {
            jsonFile = new BufferedOutputStream(Files.newOutputStream(folder.resolve(stem + JSONL)));
            json = ResultWriter.of(Format.JSONL, Tables.CLUSTER, true, jsonFile);
            nlgFile = Files.newOutputStream(folder.resolve(stem + NLG));
            nlg = ResultWriter.of(Format.NLG, Tables.CLUSTER, true, nlgFile);
        }

        void write(Cluster cluster) throws IOException {
            json.write(cluster);
            nlg.write(cluster);
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(json::finish, jsonFile, nlg::finish, nlgFile);
        }
    }
}
