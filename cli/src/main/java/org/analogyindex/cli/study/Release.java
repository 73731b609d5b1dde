package org.analogyindex.cli.study;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.form.ClusterTables;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.Nlg;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.result.Cluster;
import org.apache.lucene.util.IOUtils;

/** The resource itself: each run's clusters, as JSON Lines and in nlg's form, and the data card. */
final class Release {
    static final String FOLDER = "release";
    static final String CARD = "README.md";

    private final Path folder;
    private final Progress progress;
    private final List<String> withheld = new ArrayList<>();

    Release(Path studyFolder, Progress progress) {
        this.folder = studyFolder.resolve(FOLDER);
        this.progress = progress;
    }

    /** Where a run's files are in the release, without their extensions. */
    static String stem(Subject subject, Statistics.Settings run) {
        return Subject.folder(subject.name()) + "/" + run.scheme()
                + (run.mask() == null ? "" : "-" + run.mask().replace(':', '-'));
    }

    ClusterFiles open(Subject subject, Statistics.Settings run) throws IOException {
        Files.createDirectories(folder.resolve(Subject.folder(subject.name())));
        return new ClusterFiles(stem(subject, run));
    }

    void writeCard(Plan plan, List<Subject> subjects, List<Result> results) throws IOException {
        Files.writeString(folder.resolve(CARD), DataCard.markdown(plan, subjects, results, withheld));
    }

    /** One run's two files. If nlg's form cannot hold some text, that file is withheld, rather than left short. */
    final class ClusterFiles implements Closeable {
        private final String nlgName;
        private final OutputStream jsonFile;
        private final ResultWriter<Cluster> json;
        private final Writer nlg;
        private boolean nlgWhole = true;

        private ClusterFiles(String stem) throws IOException {
            nlgName = stem + ".nlg.txt";
            jsonFile = new BufferedOutputStream(Files.newOutputStream(folder.resolve(stem + ".jsonl")));
            json = ResultWriter.of(Format.JSONL, ClusterTables.CLUSTER, true, jsonFile);
            nlg = Files.newBufferedWriter(folder.resolve(nlgName));
        }

        void write(Cluster cluster) throws IOException {
            json.write(cluster);
            if (!nlgWhole) {
                return;
            }
            try {
                nlg.append(Nlg.line(cluster)).append('\n');
            } catch (BadInputException e) {
                nlgWhole = false;
                withheld.add(nlgName);
                progress.note(nlgName + " is left out, and the .jsonl file beside it is whole: " + e.getMessage());
            }
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(json::finish, jsonFile, nlg);
            if (!nlgWhole) {
                Files.delete(folder.resolve(nlgName));
            }
        }
    }
}
