package org.analogyindex.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicInteger;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.ExitableDirectoryReader;
import org.apache.lucene.index.FilterDirectoryReader;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.StandardDirectoryReader;
import org.apache.lucene.store.Directory;

/** One commit of an index, with its scheme and mask, open until the last of its holders releases it. Thread-safe. */
final class ServedCommit {
    private final AnalogyIndex index;
    private final String id;
    private final AtomicInteger holders = new AtomicInteger(1);

    /** Opens a folder's newest commit, with the caller as its one holder. Every read of it checks the deadline. */
    ServedCommit(Path folder) throws IOException {
        IndexStore store = IndexStore.open(
                new IndexFolder(folder).openForReading(),
                folder.toString(),
                reader -> ExitableDirectoryReader.wrap(reader, () -> {
                    Deadline.check();
                    return false;
                }));
        index = new StoredIndex(store);
        DirectoryReader reader = FilterDirectoryReader.unwrap(store.reader());
        id = idOf(((StandardDirectoryReader) reader).getSegmentInfos());
    }

    /** The id of a folder's newest commit. */
    static String newestId(Path folder) throws IOException {
        try (Directory directory = new IndexFolder(folder).openForReading()) {
            return idOf(SegmentInfos.readLatestCommit(directory));
        }
    }

    private static String idOf(SegmentInfos commit) {
        return HexFormat.of().formatHex(commit.getId());
    }

    AnalogyIndex index() {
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
