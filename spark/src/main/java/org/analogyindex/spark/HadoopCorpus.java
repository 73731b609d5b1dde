package org.analogyindex.spark;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.analogyindex.indexer.internal.files.FileNames;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Reads a corpus from Hadoop paths, on the driver. Files are taken in the order of their names, so ids never vary. */
final class HadoopCorpus {
    private final ReadOptions options;
    private final Consumer<Source> sink;
    private final Progress progress;
    private SkippedLines skipped = SkippedLines.NONE;

    private HadoopCorpus(ReadOptions options, Consumer<Source> sink, Progress progress) {
        this.sink = sink;
        this.options = options;
        this.progress = progress;
    }

    /** Each name is a file, a folder or a pattern, on any file system that Hadoop knows. */
    static CorpusTexts read(List<String> names, Configuration hadoop, ReadOptions options, Progress progress) {
        progress.stage("Reading", -1);
        return CorpusTexts.read(names, options, (name, chosen, sink) -> {
            HadoopCorpus reader = new HadoopCorpus(chosen, sink, progress);
            try {
                Path path = path(name);
                reader.readNamed(name, fileSystem(path, hadoop), path);
            } catch (IOException e) {
                throw IoErrors.cannot("read " + name, e);
            } catch (IllegalArgumentException e) { // Hadoop's word for a bad host, or a name that is no URI
                throw new BadInputException("cannot read " + name + ": " + e.getMessage(), e);
            }
            return reader.skipped;
        });
    }

    /** Parses a user's path. */
    static Path path(String name) {
        try {
            return new Path(name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("'" + name + "' is not a Hadoop path: " + e.getMessage(), e);
        }
    }

    /** The file system that a user's path names. */
    static FileSystem fileSystem(Path path, Configuration hadoop) {
        try {
            return path.getFileSystem(hadoop);
        } catch (IOException e) { // an unknown scheme, or a missing host
            throw new BadInputException("cannot open " + path + ": " + e.getMessage(), e);
        }
    }

    private void readNamed(String name, FileSystem files, Path path) throws IOException {
        if (name.equals("-")) {
            skipped = skipped.plus(CorpusReader.read(name, options, sink, progress));
            return;
        }
        FileStatus[] matches =
                files.exists(path) ? new FileStatus[] {files.getFileStatus(path)} : matching(files, path);
        if (matches != null && matches.length > 0) {
            boolean asNamed = matches.length == 1
                    && matches[0].isFile()
                    && matches[0].getPath().equals(files.makeQualified(path));
            if (asNamed) {
                readFile(name, files, path);
            } else {
                // A folder that was named is read whatever it is called.
                boolean isNamedFolder = files.exists(path);
                for (Path file : dataFiles(files, isNamedFolder ? files.listStatus(path) : matches)) {
                    readFile(file.toString(), files, file);
                }
            }
        } else if (files instanceof LocalFileSystem && path.toUri().getScheme() == null) {
            // It may be a file inside a local archive.
            skipped = skipped.plus(CorpusReader.read(name, options, sink, progress));
        } else {
            throw new BadInputException("cannot read " + name + ": no such file");
        }
    }

    private static FileStatus @Nullable [] matching(FileSystem files, Path pattern) throws IOException {
        try {
            return files.globStatus(pattern);
        } catch (IOException e) {
            // Hadoop has no exception class for a malformed pattern.
            if (String.valueOf(e.getMessage()).startsWith("Illegal file pattern")) {
                throw new BadInputException("cannot read " + pattern + ": " + e.getMessage(), e);
            }
            throw e;
        }
    }

    /** The data files among and below some entries, in the order in which a local build reads them. */
    private static List<Path> dataFiles(FileSystem files, FileStatus[] entries) throws IOException {
        List<Path> found = new ArrayList<>();
        for (FileStatus entry : entries) {
            Path path = entry.getPath();
            // By Hadoop's custom these are not data, such as _SUCCESS. Nor is a README, as in a local build.
            if (!path.getName().startsWith("_") && !FileNames.isSideFile(path.getName())) {
                found.addAll(entry.isDirectory() ? dataFiles(files, files.listStatus(path)) : List.of(path));
            }
        }
        found.sort(Comparator.comparing(Path::toString));
        return found;
    }

    private void readFile(String name, FileSystem files, Path path) throws IOException {
        try (InputStream in = files.open(path)) {
            skipped = skipped.plus(CorpusReader.read(name, in, options, sink, progress));
        }
    }
}
