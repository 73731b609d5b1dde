package org.analogyindex.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.index.ExitableDirectoryReader;
import org.apache.lucene.util.IOUtils;

/** One commit of an index, with its scheme and mask, open until the last of its holders releases it. Thread-safe. */
final class ServedCommit {
    private final StoredIndex index;
    private final String id;
    private final AtomicInteger holders = new AtomicInteger(1);

    /** Opens and verifies a folder's newest commit, which the caller then holds. Every read checks the deadline. */
    ServedCommit(Path folder) throws IOException {
        IndexStore store = IndexStore.open(
                new IndexFolder(folder).openForReading(),
                folder.toString(),
                reader -> ExitableDirectoryReader.wrap(reader, () -> {
                    Deadline.check();
                    return false;
                }));
        try {
            store.verifyChecksums();
        } catch (RuntimeException e) {
            IOUtils.closeWhileHandlingException(store);
            throw e;
        }
        index = new StoredIndex(store);
        id = store.commitId();
    }

    StoredIndex index() {
        return index;
    }

    /** Lucene's random id, which no other commit has, in this folder or any other. */
    String id() {
        return id;
    }

    int holders() {
        return holders.get();
    }

    /** Becomes a holder, unless the commit is already closed. */
    boolean tryHold() {
        return holders.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    void release() throws IOException {
        if (holders.decrementAndGet() == 0) {
            index.close();
        }
    }
}
