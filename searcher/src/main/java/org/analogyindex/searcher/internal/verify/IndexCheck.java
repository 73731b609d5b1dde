package org.analogyindex.searcher.internal.verify;

import java.io.IOException;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.NoLockFactory;

/** Checks the sentences of an index: first the files, then each stored value against one derived from the text. */
public final class IndexCheck {
    private IndexCheck() {}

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
        Directory leftOpen = new FilterDirectory(directory) {
            @Override
            public void close() {}
        };
        try (IndexStore store = IndexStore.open(leftOpen, name)) {
            new SentenceCheck(store, problems).run(progress);
            RatioCheck ratios = new RatioCheck(store, problems);
            long shortSides = problems.isEmpty() ? ratios.checkPairs(progress) : 0;
            long analogies = problems.isEmpty() ? ratios.checkAnalogies(progress) : 0;
            return new Verification(problems.isEmpty(), store.size(), shortSides, analogies, problems.list());
        }
    }
}
