package org.analogyindex.store.internal.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntToLongFunction;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.IOUtils;

/**
 * The tables of a commit that is being written. Their files have new names, so the old commit's stay whole, and names
 * unlike Lucene's, so that it leaves them alone. Only the holder of the write lock makes one. Thread-safe.
 */
public final class TablesDraft implements Closeable {
    private static final String EXTENSION = ".table";

    private final Directory directory;
    private final String ending =
            "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + EXTENSION;
    private final List<IndexOutput> files = new CopyOnWriteArrayList<>();
    private final Map<String, StoredTable.Shape> finished = new ConcurrentHashMap<>();

    public TablesDraft(Directory directory) {
        this.directory = directory;
    }

    /** Starts a table of rows. */
    public StoredTableWriter rows(String name) throws IOException {
        IndexOutput file = directory.createOutput(name + ending, IOContext.DEFAULT);
        files.add(file);
        return new StoredTableWriter(file, shape -> finished.put(name, shape));
    }

    /** Writes a table of numbers. Each is asked for twice. */
    public void numbers(String name, int count, IntToLongFunction numbers) throws IOException {
        rows(name).finish(count, numbers);
    }

    /** Makes the finished tables durable, and returns the commit data that names them. */
    public Map<String, String> sync() throws IOException {
        directory.sync(finished.values().stream().map(StoredTable.Shape::file).toList());
        Map<String, String> data = new HashMap<>();
        finished.forEach((name, shape) -> data.put(StoredTables.KEY + name, shape.text()));
        return data;
    }

    /** Deletes the tables of replaced commits and of killed builds. The caller still holds the write lock. */
    public void deleteStale() {
        deleteUncommitted(EXTENSION);
    }

    /** Deletes this draft's tables, unless they were committed. */
    @Override
    public void close() {
        IOUtils.closeWhileHandlingException(files);
        deleteUncommitted(ending);
    }

    private void deleteUncommitted(String suffix) {
        try {
            Collection<String> committed = DirectoryReader.indexExists(directory)
                    ? SegmentInfos.readLatestCommit(directory).getUserData().values()
                    : List.of();
            for (String file : directory.listAll()) {
                if (file.endsWith(suffix) && committed.stream().noneMatch(shape -> shape.startsWith(file))) {
                    IOUtils.deleteFilesIgnoringExceptions(directory, file);
                }
            }
        } catch (IOException ignored) {
            // Such files only take room, and the next build tries again.
        }
    }
}
