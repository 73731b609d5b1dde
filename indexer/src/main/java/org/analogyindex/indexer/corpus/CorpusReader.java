package org.analogyindex.indexer.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.analogyindex.core.Faults;
import org.analogyindex.core.Limits;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;

/** Streams the sentences of a corpus file. */
public final class CorpusReader {
    private CorpusReader() {}

    /** Reads a file, or standard input if it is "-". */
    public static Skipped read(String file, ReadOptions options, Consumer<Source> sink, Progress progress) {
        try (InputStream in = file.equals("-") ? System.in : Files.newInputStream(Path.of(file))) {
            return read(file, in, options, sink, progress);
        } catch (IOException e) {
            throw Faults.cannot("read " + file, e);
        }
    }

    /** Reads a stream, which the caller closes. */
    public static Skipped read(
            String name, InputStream in, ReadOptions options, Consumer<Source> sink, Progress progress) {
        try {
            Lines lines = new Lines(name, name.endsWith(".gz") ? new GZIPInputStream(in) : in, options.encoding());
            long blank = 0;
            long refused = 0;
            for (String line; (line = lines.next()) != null; ) {
                if (line.isBlank()) {
                    blank++;
                } else if (Limits.isTooLong(line)) {
                    refused++;
                    progress.note(name + ": line " + lines.number() + " is longer than 4,096 characters");
                } else {
                    sink.accept(new Source(line, name, lines.number(), null));
                }
            }
            return new Skipped(blank, 0, refused, 0);
        } catch (IOException e) {
            throw Faults.cannot("read " + name, e);
        }
    }

    /** The corpora that a file holds. */
    public static List<Corpus> corpora(String file, ReadOptions options) {
        return List.of(new Corpus(file, file, options));
    }
}
