package org.analogyindex.searcher.verify;

import java.io.IOException;
import java.nio.file.Path;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NoLockFactory;

/** Checks an index. It writes nothing and takes no lock, so it can run beside readers and a build. */
public final class Verifier {
    private Verifier() {}

    /**
     * Checks the index in a folder. Damage is reported in the result.
     *
     * @throws BadInputException if the folder holds no index that this version can read
     */
    public static Verification verify(Path folder, Progress progress) {
        try (Directory directory = new IndexFolder(folder).openForReading()) {
            long generation;
            Verification result;
            do { // A build that commits meanwhile deletes the files being checked, which is no damage.
                generation = SegmentInfos.getLastCommitGeneration(directory);
                result = verify(directory, folder.toString(), progress);
            } while (!result.ok() && generation != SegmentInfos.getLastCommitGeneration(directory));
            return result;
        } catch (IOException e) {
            throw IoErrors.cannot("check the index " + folder, e);
        }
    }

    /**
     * Checks the index in a Lucene directory, which the caller closes.
     *
     * @param name what to call the index in an error message
     */
    public static Verification verify(Directory directory, String name, Progress progress) throws IOException {
        Problems problems = new Problems();
        progress.stage("Checking files", -1);
        try (CheckIndex lucene = new CheckIndex(directory, NoLockFactory.INSTANCE.obtainLock(directory, "check"))) {
            lucene.setFailFast(true); // Only then does it tell what it found.
            lucene.setThreadCount(1);
            if (!lucene.checkIndex().clean) {
                problems.add("Lucene finds the files inconsistent");
            }
        } catch (IOException | RuntimeException e) {
            problems.add("Lucene finds the files damaged: " + e.getMessage());
        }
        if (!problems.isEmpty()) {
            return new Verification(false, 0, 0, 0, problems.list());
        }
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            IndexStore store = new IndexStore(reader, name);
            new SentenceCheck(store, problems).run(progress);
            RatioCheck ratios = new RatioCheck(store, problems);
            long shortSides = problems.isEmpty() ? ratios.checkPairs(progress) : 0;
            long analogies = problems.isEmpty() ? ratios.checkAnalogies(progress) : 0;
            return new Verification(problems.isEmpty(), store.size(), shortSides, analogies, problems.list());
        }
    }
}
