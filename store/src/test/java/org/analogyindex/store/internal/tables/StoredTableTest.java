package org.analogyindex.store.internal.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.CommitWriter;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredTableTest {
    private static final StoredName NAME = StoredName.ofIndex("test");

    private final Random random = new Random(1);

    @Test
    void numbersOfEveryWidthAreReadBack() throws IOException {
        for (int bits = 0; bits <= Long.SIZE; bits++) {
            int width = bits;
            long[] numbers = random.longs(bits == 1 ? 0 : 1 + random.nextInt(1500))
                    .map(number -> width == 0 ? 0 : number >>> (Long.SIZE - width))
                    .toArray();
            Directory directory = new ByteBuffersDirectory();
            commit(directory, draft -> draft.numbers("t", numbers.length, i -> numbers[i]));
            read(directory, tables -> {
                StoredTableReader table = tables.read("t");
                long[] read = new long[table.numbers()];
                Arrays.setAll(read, table::number);
                assertThat(read).isEqualTo(numbers);
            });
        }
    }

    @Test
    void rowsOfIntsOfEveryLengthAreReadBack() throws IOException {
        List<int[]> rows = Stream.generate(() -> random.ints(random.nextInt(9))
                        .map(value -> value >>> random.nextInt(Integer.SIZE))
                        .toArray())
                .limit(500)
                .toList();
        Directory directory = new ByteBuffersDirectory();
        commit(directory, draft -> {
            StoredTableWriter table = draft.rows("t");
            for (int[] row : rows) {
                DataOutput out = table.nextRow();
                for (int value : row) {
                    out.writeVInt(value);
                }
            }
            table.finish();
        });
        read(directory, tables -> {
            StoredTableReader table = tables.read("t");
            for (int i = 0; i < rows.size(); i++) {
                assertThat(table.ints(i)).isEqualTo(rows.get(i));
            }
        });
    }

    @Test
    void aFlippedBitStopsOnlyTheReadsThatNeedItsBlock(@TempDir Path folder) throws IOException {
        List<BytesRef> rows = Stream.generate(() -> {
                    byte[] row = new byte[random.nextInt(400) == 0 ? 9000 : random.nextInt(12)];
                    random.nextBytes(row);
                    return new BytesRef(row);
                })
                .limit(3000)
                .toList();
        String name;
        try (Directory directory = FSDirectory.open(folder)) {
            commit(directory, draft -> {
                StoredTableWriter table = draft.rows("t");
                for (BytesRef row : rows) {
                    table.nextRow().writeBytes(row.bytes, row.length);
                }
                table.finish();
            });
            name = tableFiles(directory).get(0);
        }
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            for (int flip = 0; flip < 20; flip++) {
                long at = flip == 0 ? file.length() - 1 : random.nextLong(file.length());
                int bit = 1 << random.nextInt(Byte.SIZE);
                flip(file, at, bit);
                read(FSDirectory.open(folder), tables -> {
                    assertThat(rightRows(tables.read("t")::row, rows)).isBetween(1, rows.size() - 1);
                    assertThatThrownBy(tables::verifyChecksums).isInstanceOf(DamagedIndexException.class);
                });
                flip(file, at, bit);
            }
            read(
                    FSDirectory.open(folder),
                    tables -> assertThat(rightRows(tables.read("t")::row, rows)).isEqualTo(rows.size()));
            file.setLength(file.length() - 1);
            assertThatThrownBy(() -> read(FSDirectory.open(folder), tables -> {}))
                    .isInstanceOf(DamagedIndexException.class);
        }
    }

    @Test
    void onlyTheNewestCommitsTablesAreLeft() throws IOException {
        Directory directory = new ByteBuffersDirectory();
        commit(directory, draft -> draft.numbers("old", 1, i -> 1));
        List<String> committed = tableFiles(directory);
        try (TablesDraft abandoned = new TablesDraft(directory)) {
            abandoned.numbers("abandoned", 1, i -> 1);
        }
        assertThat(tableFiles(directory)).isEqualTo(committed);
        new TablesDraft(directory).numbers("killed", 1, i -> 1);
        commit(directory, draft -> draft.numbers("new", 1, i -> 1));
        assertThat(tableFiles(directory)).singleElement().asString().startsWith("new.");
    }

    @Test
    void openingFollowsACommitThatHasJustReplacedTheTables() throws IOException {
        Directory directory = new ByteBuffersDirectory();
        commit(directory, draft -> draft.numbers("old", 1, i -> 1));
        try (StoredTables tables = CommitReader.open(directory, NAME, opened -> {
            if (opened.data().containsKey(StoredTables.KEY + "old")) {
                commit(directory, draft -> draft.numbers("new", 1, i -> 7));
            }
            return new StoredTables(opened);
        })) {
            assertThat(tables.read("new").number(0)).isEqualTo(7);
        }
    }

    /** Counts the rows that are read, each of which must be right. */
    private static int rightRows(IntFunction<BytesRef> table, List<BytesRef> rows) {
        int right = 0;
        for (int i = 0; i < rows.size(); i++) {
            try {
                assertThat(table.apply(i)).isEqualTo(rows.get(i));
                right++;
            } catch (DamagedIndexException expected) {
                // Refusing is right too.
            }
        }
        return right;
    }

    private static void flip(RandomAccessFile file, long at, int bit) throws IOException {
        file.seek(at);
        int value = file.read();
        file.seek(at);
        file.write(value ^ bit);
    }

    private static List<String> tableFiles(Directory directory) throws IOException {
        return Stream.of(directory.listAll())
                .filter(file -> file.endsWith(".table"))
                .toList();
    }

    private static void commit(Directory directory, IOConsumer<TablesDraft> content) throws IOException {
        try (CommitWriter writer = new CommitWriter(directory, NAME, false);
                TablesDraft draft = new TablesDraft(directory)) {
            content.accept(draft);
            writer.commit(draft.sync());
            draft.deleteStale();
        }
    }

    private static void read(Directory directory, IOConsumer<StoredTables> checks) throws IOException {
        CommitReader.open(directory, NAME, commit -> {
                    try (StoredTables tables = new StoredTables(commit)) {
                        checks.accept(tables);
                    }
                    return commit;
                })
                .close();
    }
}
