package org.analogyindex.server;

import java.io.IOException;
import java.nio.file.Path;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.apache.lucene.search.ReferenceManager;
import org.jspecify.annotations.Nullable;

/**
 * The newest commit of a folder. Thread-safe.
 *
 * <p>This is the base of Lucene's {@code SearcherManager} with another test for change. That one compares version
 * numbers, which start again when a folder is deleted and built anew, and so would go on serving the old index.
 */
final class LiveIndex extends ReferenceManager<ServedCommit> {
    /** How a command names this index, for advice to run one. */
    final String option;

    private final Path folder;

    LiveIndex(Path folder, String shownPath) throws IOException {
        option = "-i " + (shownPath.matches("[\\w./-]+") ? shownPath : "'" + shownPath.replace("'", "'\\''") + "'");
        this.folder = folder;
        current = new ServedCommit(folder);
    }

    @Override
    protected @Nullable ServedCommit refreshIfNeeded(ServedCommit held) throws IOException {
        return new IndexFolder(folder).newestCommitId().equals(held.id()) ? null : new ServedCommit(folder);
    }

    @Override
    protected boolean tryIncRef(ServedCommit commit) {
        return commit.tryHold();
    }

    @Override
    protected void decRef(ServedCommit commit) throws IOException {
        commit.release();
    }

    @Override
    protected int getRefCount(ServedCommit commit) {
        return commit.holders();
    }
}
