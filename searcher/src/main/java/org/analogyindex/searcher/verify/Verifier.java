package org.analogyindex.searcher.verify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.searcher.internal.verify.IndexCheck;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;

/** Checks an index. It writes nothing and takes no lock, so it can run beside readers and a build. */
public final class Verifier {
    private Verifier() {}

    /**
     * Checks the index in a folder, and its vector sets. Damage is reported in the result.
     *
     * @throws BadInputException if the folder holds no index that this version can read
     */
    public static Verification verify(Path folder, Progress progress) {
        try (Directory directory = new IndexFolder(folder).openForReading()) {
            long generation;
            Verification result;
            do { // A build that commits meanwhile deletes the files being checked, which is no damage.
                generation = SegmentInfos.getLastCommitGeneration(directory);
                result = IndexCheck.verify(directory, folder.toString(), progress);
            } while (!result.ok() && generation != SegmentInfos.getLastCommitGeneration(directory));
            List<String> problems = new ArrayList<>(result.problems());
            VectorFolder vectors = new VectorFolder(folder);
            for (String name : vectors.names()) {
                progress.stage("Checking the vectors " + name, -1);
                try {
                    vectors.open(name).close();
                } catch (DamagedIndexException e) {
                    problems.add(e.problem());
                }
            }
            return new Verification(
                    problems.isEmpty(),
                    result.sentences(),
                    result.shortSides(),
                    result.analogies(),
                    List.copyOf(problems));
        } catch (IOException e) {
            throw IoErrors.cannot("check the index " + folder, e);
        }
    }
}
