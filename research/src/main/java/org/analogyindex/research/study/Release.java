package org.analogyindex.research.study;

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
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.research.internal.report.DataCard;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Cluster;
import org.apache.lucene.util.IOUtils;

/** The resource itself: each run's clusters, as JSON Lines and in nlg's form. The data card stands beside them. */
record Release(Path folder) {
    static final String FOLDER = "release";

    private static final String JSONL = ".jsonl";
    private static final String NLG = ".nlg.txt";

    /** The files of a release, within the study's folder. */
    static List<String> names(StudyOptions options, List<StudyCorpus> corpora) {
        List<String> names = new ArrayList<>(List.of(FOLDER + "/" + DataCard.FILE));
        for (StudyCorpus corpus : corpora) {
            for (Scheme scheme : options.schemes()) {
                options.masks().stream()
                        .map(mask -> FOLDER + "/" + stem(corpus, scheme, mask))
                        .forEach(stem -> names.addAll(List.of(stem + JSONL, stem + NLG)));
            }
        }
        return names;
    }

    /** Refuses a study's folder in which clusters that are not replaced would stand beside a card that omits them. */
    static void refuseOtherClusters(Path study, Set<String> replacedNames) {
        Path release = study.resolve(FOLDER);
        Set<Path> replaced = replacedNames.stream().map(study::resolve).collect(Collectors.toSet());
        try (Stream<Path> present =
                Files.exists(release) ? Files.walk(release, 2, FileVisitOption.FOLLOW_LINKS) : Stream.empty()) {
            Optional<Path> stale = present.filter(file -> Stream.of(JSONL, NLG).anyMatch(file.toString()::endsWith))
                    .filter(file -> Files.isRegularFile(file) && !replaced.contains(file))
                    .min(Comparator.naturalOrder());
            if (stale.isPresent()) {
                throw new BadInputException(
                        "output",
                        stale.get() + " would be left in a release that does not describe it",
                        Hint.of("move the old release away, or name another folder with %s", Hint.option("output")));
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read " + release, e);
        }
    }

    /** Where a run's files are in the release, without their extensions. */
    private static String stem(StudyCorpus corpus, Scheme scheme, String mask) {
        return StudyCorpus.folder(corpus.name()) + "/" + scheme
                + (mask.equals(StudyOptions.NO_MASK) ? "" : "-" + mask.replace(':', '-'));
    }

    ClusterFiles open(StudyCorpus corpus, Scheme scheme, String mask) throws IOException {
        Files.createDirectories(folder.resolve(StudyCorpus.folder(corpus.name())));
        return new ClusterFiles(stem(corpus, scheme, mask));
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
