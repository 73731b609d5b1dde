package org.analogyindex.indexer.corpus;

import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;

/** Streams the rows of a question file. */
public final class QuestionReader {
    /** A question, and the line on which it starts. */
    public record Row(long line, List<String> cells) {}

    private QuestionReader() {}

    /** Reads the first {@code columns} cells of each row of a file, or of standard input if it is "-". */
    public static void read(String file, int columns, Charset encoding, Consumer<Row> sink) {
        CorpusReader.read(
                file,
                new ReadOptions("0", null, encoding),
                source -> {
                    List<String> cells = List.of(source.text().split("\t", -1));
                    if (cells.size() < columns) {
                        throw new BadInputException(file + ": line " + source.line() + " has too few columns");
                    }
                    sink.accept(new Row(source.line(), cells.subList(0, columns)));
                },
                Progress.NONE);
    }
}
