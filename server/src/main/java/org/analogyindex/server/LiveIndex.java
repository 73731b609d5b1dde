package org.analogyindex.server;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.lucene.search.ReferenceManager;
import org.jspecify.annotations.Nullable;

/**
 * The newest commit of a folder. Thread-safe.
 *
 * <p>This is the base of Lucene's {@code SearcherManager} with another test for change. That one compares version
 * numbers, which start again when a folder is deleted and built anew, and so would go on serving the old index.
 */
final class LiveIndex extends ReferenceManager<Commit> {
    private final Path folder;

    LiveIndex(Path folder) throws IOException {
        this.folder = folder;
        current = new Commit(folder);
    }

    @Override
    protected @Nullable Commit refreshIfNeeded(Commit held) throws IOException {
        return Commit.newestId(folder).equals(held.id()) ? null : new Commit(folder);
    }

    @Override
    protected boolean tryIncRef(Commit commit) {
        return commit.tryHold();
    }

    @Override
    protected void decRef(Commit commit) throws IOException {
        commit.release();
    }

    @Override
    protected int getRefCount(Commit commit) {
        return commit.holders();
    }
}
