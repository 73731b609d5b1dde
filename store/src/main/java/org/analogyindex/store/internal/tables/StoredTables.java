package org.analogyindex.store.internal.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.store.internal.commit.CommitReader;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.util.IOUtils;

/** The tables that one commit names, open for reading. Opening reads none of their bytes. Thread-safe. */
public final class StoredTables implements Closeable {
    /** The commit has this before the name of each table, as the key of its {@link StoredTable.Shape}. */
    static final String KEY = "table.";

    private final Map<String, StoredTable> tables = new HashMap<>();

    public StoredTables(CommitReader commit) throws IOException {
        try {
            for (Map.Entry<String, String> entry : commit.data().entrySet()) {
                if (entry.getKey().startsWith(KEY)) {
                    open(commit, entry.getKey().substring(KEY.length()), StoredTable.Shape.parse(entry.getValue()));
                }
            }
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(tables.values());
            throw e;
        }
    }

    private void open(CommitReader commit, String name, StoredTable.Shape shape) throws IOException {
        StoredTable table =
                new StoredTable(commit.directory().openInput(shape.file(), IOContext.READ), shape, commit.name());
        tables.put(name, table);
        if (table.file.length() != shape.length() + (long) table.checked.length * Integer.BYTES) {
            throw new CorruptIndexException("the file has the wrong length", table.file);
        }
    }

    /** Whether the commit has a table that only some indexes need. */
    public boolean has(String name) {
        return tables.containsKey(name);
    }

    /** A new reader of a table. */
    public StoredTableReader read(String name) {
        return new StoredTableReader(Objects.requireNonNull(tables.get(name), name));
    }

    /** Checks every block that has not been read yet. */
    public void verifyChecksums() {
        tables.values().forEach(table -> new StoredTableReader(table).check(0, table.shape.length()));
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(tables.values());
    }
}
