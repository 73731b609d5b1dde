package org.analogyindex.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search.Method;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    private static final Configuration HADOOP = new Configuration();
    private static final PackedCorpus TABLE =
            new PackedCorpus(new int[][] {{0, 1}, {1}}, new int[] {0, 1}, new long[] {5, 7});
    private static final TaskPlan PLAN = new TaskPlan(Method.DENSE, 16, 16, 2);
    private static final TaskResult FOUND =
            new TaskResult(1L << 40, new int[] {0, 1}, new long[] {1L << 35, 3}, new long[][] {{}, {1}});

    @TempDir
    Path folder;

    @Test
    void aLaterRunGetsWhatWasSavedAndDoesNotSearch() throws IOException {
        open(folder).save(1, FOUND);
        Checkpoint.Tasks resumed = open(folder);
        assertThat(resumed.load(0)).isNull();
        assertThat(new SearchJob(TABLE, PLAN, resumed).run(1))
                .usingRecursiveComparison()
                .isEqualTo(FOUND);
    }

    @Test
    void aFileThatIsCutShortOrDamagedAnywhereNeverCounts() throws IOException {
        Checkpoint.Tasks tasks = open(folder);
        tasks.save(0, FOUND);
        Path file = folder.resolve("task-00000");
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThat(tasks.load(0)).isNull();
            byte[] damaged = whole.clone();
            damaged[at] ^= 1;
            Files.write(file, damaged);
            assertThat(tasks.load(0)).isNull();
        }
        tasks.save(0, FOUND);
        tasks.save(0, FOUND);
        assertThat(file).hasBinaryContent(whole);
    }

    @Test
    void aFileOfAnotherTaskOrSearchNeverCounts() throws IOException {
        Checkpoint.Tasks ours = open(folder.resolve("ours"));
        ours.save(0, FOUND);
        Files.move(folder.resolve("ours/task-00000"), folder.resolve("ours/task-00001"));
        open(folder.resolve("theirs"), TABLE, PLAN, "another version").save(0, FOUND);
        Files.move(folder.resolve("theirs/task-00000"), folder.resolve("ours/task-00000"));
        assertThat(ours.load(0)).isNull();
        assertThat(ours.load(1)).isNull();
    }

    @Test
    void anotherSearchIsRefusedAndTheCheckpointStands() throws IOException {
        open(folder).save(0, FOUND);
        assertRefused(
                new PackedCorpus(new int[][] {{0}, {1, 1}}, new int[] {0, 1}, new long[] {5, 7}),
                PLAN,
                "1",
                "corpus or settings");
        assertRefused(
                new PackedCorpus(new int[][] {{0, 1}, {1}}, new int[] {0, 1}, new long[] {5, 8}),
                PLAN,
                "1",
                "corpus or settings");
        assertRefused(TABLE, PLAN, "2", "program version");
        assertRefused(TABLE, new TaskPlan(Method.SPARSE, 16, 16, 2), "1", "plan");
        assertRefused(TABLE, new TaskPlan(Method.DENSE, 17, 16, 2), "1", "plan");
        assertRefused(TABLE, new TaskPlan(Method.DENSE, 16, 17, 2), "1", "plan");
        assertRefused(TABLE, new TaskPlan(Method.DENSE, 16, 16, 3), "1", "plan");
        assertThat(open(folder).load(0)).isNotNull();
    }

    @Test
    void aUsersFilesAreLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("unfinished-novel"), "mine");
        assertThatThrownBy(() -> open(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not a checkpoint");
        assertThatThrownBy(() -> open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not a checkpoint");
        assertThat(file).hasContent("mine");
    }

    @Test
    void theDraftsOfADeadRunAreSweptAway() throws IOException {
        Path draft = Files.writeString(folder.resolve("ANALOGY-DRAFT-1"), "corpus or");
        open(folder);
        assertThat(draft).doesNotExist();
    }

    @Test
    void anExecutorThatCannotSeeTheFolderSaysSo() throws IOException {
        Checkpoint.Tasks tasks = open(folder.resolve("here"));
        Files.move(folder.resolve("here"), folder.resolve("elsewhere"));
        assertThatThrownBy(() -> tasks.load(0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("all machines share");
    }

    @Test
    void theVersionFollowsTheCodeOfTheSearch() throws IOException {
        String search = "org/analogyindex/core/search/Search.class";
        assertThat(version(search, 1)).isEqualTo(version(search, 1)).isNotEqualTo(version(search, 2));
        String command = "org/analogyindex/cli/Main.class";
        assertThat(version(command, 1)).isEqualTo(version(command, 2));
    }

    @Test
    void aSecondAttemptAtATaskSucceedsWhereRenameThrows() throws IOException {
        Configuration hadoop = new Configuration();
        hadoop.setClass("fs.file.impl", ThrowingRename.class, FileSystem.class);
        hadoop.setBoolean("fs.file.impl.disable.cache", true);
        Checkpoint.Tasks tasks = new Checkpoint(folder.toString(), hadoop).open(TABLE, PLAN, "1", Progress.NONE);

        tasks.save(0, FOUND);
        tasks.save(0, FOUND);

        assertThat(ThrowingRename.refusals).isEqualTo(1);
        assertThat(tasks.load(0)).usingRecursiveComparison().isEqualTo(FOUND);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ANALOGY-CHECKPOINT.txt", "task-00000");
    }

    /** The local disk, with S3A's rename. */
    public static final class ThrowingRename extends RawLocalFileSystem {
        static int refusals;

        @Override
        public boolean rename(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to) throws IOException {
            if (exists(to)) {
                refusals++;
                throw new FileAlreadyExistsException(to.toString());
            }
            return super.rename(from, to);
        }
    }

    private String version(String entry, int content) throws IOException {
        Path jar = Files.createTempFile(folder, "code", ".jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(entry));
            out.write(content);
        }
        return CodeVersion.of(jar.toFile());
    }

    private void assertRefused(PackedCorpus table, TaskPlan plan, String version, String what) {
        assertThatThrownBy(() -> open(folder, table, plan, version))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is of another " + what + ": delete it");
    }

    private static Checkpoint.Tasks open(Path folder) {
        return open(folder, TABLE, PLAN, "1");
    }

    private static Checkpoint.Tasks open(Path folder, PackedCorpus table, TaskPlan plan, String version) {
        return new Checkpoint(folder.toString(), HADOOP).open(table, plan, version, Progress.NONE);
    }
}
