package org.analogyindex.searcher.internal.verify;

import java.io.IOException;
import java.util.List;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;

/** Checks the sentences of an index: first the files, then each stored value against one derived from the text. */
public final class IndexCheck {
    private IndexCheck() {}

    /**
     * Checks the index in a Lucene directory, which the caller closes.
     *
     * @param name what to call the index in an error message
     */
    public static Verification verify(Directory directory, String name, Progress progress) throws IOException {
        progress.stage("Checking files", -1);
        Directory leftOpen = new FilterDirectory(directory) {
            @Override
            public void close() {}
        };
        try (IndexStore store = IndexStore.open(leftOpen, name)) {
            store.verifyChecksums();
            Problems problems = new Problems();
            IdIndex ids = new IdIndex(store);
            new SentenceCheck(ids, problems).run(progress);
            RatioCheck ratios = new RatioCheck(ids, problems, progress);
            if (problems.isEmpty()) {
                ratios.run();
            }
            return new Verification(
                    problems.isEmpty(), store.size(), ratios.shortSides(), ratios.analogies(), problems.list());
        } catch (DamagedIndexException e) {
            return new Verification(false, 0, 0, 0, List.of(e.problem()));
        }
    }
}
