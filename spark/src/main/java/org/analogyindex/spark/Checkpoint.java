package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.store.ByteBuffersDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.ByteBuffersIndexInput;
import org.apache.lucene.store.ByteBuffersIndexOutput;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.StringHelper;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A folder that keeps the result of each finished task, on any Hadoop file system.
 *
 * <p>Its marker names the one search that it serves. Each task's file repeats the marker's digest and its own number,
 * and ends in a checksum. So a file that is cut short, damaged or misplaced never counts, even where a rename is not
 * atomic: its task just runs again.
 */
final class Checkpoint {
    private static final String MARKER = "ANALOGY-CHECKPOINT.txt";
    private static final String TASK = "task-";
    private static final String DRAFT = "ANALOGY-DRAFT-";

    private final Configuration hadoop;
    private final FileSystem files;
    private final Path folder;

    /**
     * Names the folder, and changes nothing yet.
     *
     * @throws BadInputException if it holds something other than a checkpoint
     */
    Checkpoint(String name, Configuration hadoop) {
        this.hadoop = hadoop;
        Path path = HadoopCorpus.path(name);
        try {
            files = fileSystem(path, hadoop);
            folder = files.makeQualified(path);
            if (files.exists(folder)
                    && !files.exists(new Path(folder, MARKER))
                    && (files.getFileStatus(folder).isFile() || files.listStatus(folder).length > list(DRAFT).length)) {
                throw new BadInputException(
                        name + " is not a checkpoint, and is not an empty folder",
                        Hint.of("name a new one with %s", Hint.option("checkpoint")));
            }
        } catch (IOException e) {
            throw IoErrors.cannot("open the checkpoint " + name, e);
        } catch (IllegalArgumentException e) { // Hadoop's word for a bad host
            throw new BadInputException("cannot open the checkpoint " + name + ": " + e.getMessage(), e);
        }
    }

    /**
     * Claims the folder for a search, or resumes it.
     *
     * @throws BadInputException if it serves another search
     */
    Tasks open(PackedCorpus table, TaskPlan plan, String version, Progress progress) {
        List<String> lines = List.of(
                "corpus or settings: " + table.size() + " sentences, " + table.digest(),
                "program version: " + version,
                "plan: " + plan.method() + ", grain " + plan.grain() + ", " + plan.parts() + " parts, " + plan.tasks()
                        + " tasks");
        byte[] marker = (String.join("\n", lines) + "\n").getBytes(UTF_8);
        try {
            if (files.exists(new Path(folder, MARKER))) {
                check(lines);
                progress.note(String.format(
                        Locale.ROOT,
                        "Resuming: the checkpoint has %,d of %,d tasks.",
                        list(TASK).length,
                        plan.tasks()));
            } else {
                write(files, new Path(folder, MARKER), marker);
            }
            for (FileStatus leftover : list(DRAFT)) {
                files.delete(leftover.getPath(), false);
            }
        } catch (IOException e) {
            throw IoErrors.cannot("write the checkpoint " + folder, e);
        }
        return new Tasks(
                folder,
                new SerializableConfiguration(hadoop),
                Arrays.copyOf(DigestUtils.sha256(marker), StringHelper.ID_LENGTH));
    }

    private void check(List<String> lines) throws IOException {
        List<String> stored =
                new String(read(files, new Path(folder, MARKER)), UTF_8).lines().toList();
        for (String line : lines) {
            if (!stored.contains(line)) {
                throw new BadInputException(
                        "the checkpoint " + folder + " is of another " + line.substring(0, line.indexOf(':')),
                        Hint.of("delete it, or name a new one with %s", Hint.option("checkpoint")));
            }
        }
    }

    private FileStatus[] list(String prefix) throws IOException {
        return files.listStatus(folder, path -> path.getName().startsWith(prefix));
    }

    /** Hadoop's local file system keeps a checksum in a second file, and a crash can leave the two at odds. */
    private static FileSystem fileSystem(Path path, Configuration hadoop) {
        FileSystem files = HadoopCorpus.fileSystem(path, hadoop);
        return files instanceof LocalFileSystem local ? local.getRaw() : files;
    }

    private static byte[] read(FileSystem files, Path file) throws IOException {
        try (InputStream in = files.open(file)) {
            return in.readAllBytes();
        }
    }

    /** Two attempts at one task may race. They write the same result, so either may win. */
    private static void write(FileSystem files, Path file, byte[] bytes) throws IOException {
        Path draft = new Path(file.getParent(), DRAFT + UUID.randomUUID());
        try (OutputStream out = files.create(draft)) {
            out.write(bytes);
        }
        if (!rename(files, draft, file)) {
            files.delete(draft, false);
            if (!files.exists(file)) {
                throw new IOException("cannot rename " + draft + " to " + file);
            }
        }
    }

    /** Where the target exists, HDFS returns false, and S3A throws. */
    private static boolean rename(FileSystem files, Path draft, Path file) throws IOException {
        try {
            return files.rename(draft, file);
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    /** The executors' side of an open checkpoint. Thread-safe. */
    @SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
    record Tasks(Path folder, SerializableConfiguration hadoop, byte[] id) implements Serializable {
        private static final String FORMAT = "AnalogyTask";

        /** A task's saved result, or null if it has to run. */
        @Nullable
        TaskResult load(int task) throws IOException {
            FileSystem files = fileSystem(folder, hadoop.value());
            if (!files.exists(new Path(folder, MARKER))) {
                throw new BadInputException("an executor cannot see the checkpoint " + folder
                        + ": name a folder that all machines share, such as one on HDFS");
            }
            Path file = file(task);
            try {
                ByteBuffer bytes = ByteBuffer.wrap(read(files, file));
                IndexInput in = new ByteBuffersIndexInput(new ByteBuffersDataInput(List.of(bytes)), file.toString());
                CodecUtil.checksumEntireFile(in);
                CodecUtil.checkIndexHeader(in, FORMAT, 0, 0, id, Integer.toString(task));
                return TaskResult.read(in);
            } catch (FileNotFoundException e) {
                return null;
            } catch (CorruptIndexException e) {
                LoggerFactory.getLogger(Checkpoint.class).warn("Running task {} again: {}", task, e.getMessage());
                files.delete(file, false);
                return null;
            }
        }

        void save(int task, TaskResult found) {
            ByteBuffersDataOutput bytes = new ByteBuffersDataOutput();
            try {
                try (IndexOutput out = new ByteBuffersIndexOutput(bytes, FORMAT, FORMAT)) {
                    CodecUtil.writeIndexHeader(out, FORMAT, 0, id, Integer.toString(task));
                    found.write(out);
                    CodecUtil.writeFooter(out);
                }
                write(fileSystem(folder, hadoop.value()), file(task), bytes.toArrayCopy());
            } catch (IOException e) {
                throw IoErrors.cannot("write the checkpoint " + folder, e);
            }
        }

        private Path file(int task) {
            return new Path(folder, String.format(Locale.ROOT, "%s%05d", TASK, task));
        }
    }
}
