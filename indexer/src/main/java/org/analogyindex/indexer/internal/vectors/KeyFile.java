package org.analogyindex.indexer.internal.vectors;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.Unpacker;

/** Reads a list of sentences or ids, one a line. */
public final class KeyFile {
    private KeyFile() {}

    public static List<String> read(String file, Charset encoding, Progress progress) {
        List<String> listed = new ArrayList<>();
        if (!file.endsWith(".txt")
                || !Unpacker.open(file, (name, in) -> addPlain(new LineReader(name, in, encoding), listed))) {
            QuestionReader.read(file, 1, encoding, row -> listed.add(row.cells().get(0)))
                    .forEach(progress::note);
        }
        return listed;
    }

    /** Takes each line as it stands, unless there are tabs: a dataset's sentences may all look like rows of CSV. */
    private static boolean addPlain(LineReader lines, List<String> listed) throws IOException {
        if (lines.head().stream().anyMatch(line -> line.strip().contains("\t"))) {
            return false;
        }
        for (String line; (line = lines.next()) != null; ) {
            if (!line.isBlank()) {
                listed.add(line);
            }
        }
        return true;
    }
}
