package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;

/**
 * Streams the sentences of a corpus: plain lines, TSV, CSV or JSON Lines, perhaps compressed or in an archive. Memory
 * does not grow with the file. A file that cannot be read rightly gives a {@link BadInputException}, possibly after
 * some sentences have been passed on, so a caller commits nothing before the reading ends.
 */
public final class CorpusReader {
    private static final String WHOLE_LINE = "0";

    private CorpusReader() {}

    /**
     * Reads a file, standard input for "-", or one file of an archive for a name such as {@code corpus.zip/en.txt}.
     *
     * @param sink gets each sentence, in the file's order
     * @param progress is told which column was taken, and of the first few refused lines
     * @return the counts of the lines that gave no sentence
     */
    public static SkippedLines read(String file, ReadOptions options, Consumer<Source> sink, Progress progress) {
        return Unpacker.open(file, new SentenceHandler(options, sink, progress));
    }

    /** Reads a stream, which the caller closes. The name stands in sources and messages, and its extension counts. */
    public static SkippedLines read(
            String name, InputStream in, ReadOptions options, Consumer<Source> sink, Progress progress) {
        return Unpacker.open(name, in, new SentenceHandler(options, sink, progress));
    }

    /**
     * The corpora that a file holds. Each text column of a table with a header is one, unless the options already choose
     * a column or a language. Any other file is one corpus, and so is a pipe, which cannot be read twice.
     */
    public static List<NamedCorpus> corpora(String file, ReadOptions options) {
        List<NamedCorpus> whole = List.of(new NamedCorpus(FileNames.stem(file), file, options));
        boolean pipe = file.equals("-") || (Files.exists(Path.of(file)) && !Files.isRegularFile(Path.of(file)));
        if (pipe || options.column() != null || options.lang() != null) {
            return whole;
        }
        List<InputColumn> texts = Unpacker.open(file, (name, text) -> {
            LineReader lines = new LineReader(name, text, options.encoding());
            return ColumnSelection.candidates(TableReader.open(lines, RowFormatDetector.of(lines, false), null)
                    .columns());
        });
        if (texts.size() < 2 || texts.stream().anyMatch(column -> column.name().isEmpty())) {
            return whole;
        }
        return texts.stream()
                .map(column ->
                        new NamedCorpus(column.name(), file, options.withColumn(Integer.toString(column.index() + 1))))
                .toList();
    }

    private record SentenceHandler(ReadOptions options, Consumer<Source> sink, Progress progress)
            implements Unpacker.TextHandler<SkippedLines> {
        @Override
        public SkippedLines read(String name, InputStream text) throws IOException {
            LineReader lines = new LineReader(name, text, options.encoding());
            LineCounter counter = new LineCounter(name, sink, progress);
            String column = options.column();
            boolean wholeLines = WHOLE_LINE.equals(column);
            if (wholeLines && options.translation() != null) {
                throw new BadInputException(
                        "translation",
                        "whole lines leave no column for a translation",
                        Hint.of("give %s the column of the text", Hint.option("column")));
            }
            boolean tableExpected = (column != null && !column.equals("1")) || options.translation() != null;
            RowFormat format = wholeLines ? RowFormat.LINES : RowFormatDetector.of(lines, tableExpected);

            if (wholeLines || (format == RowFormat.LINES && format.isBareText(name) && !tableExpected)) {
                counter.noteIdleLanguage(options.lang());
                for (String line; (line = lines.next()) != null; ) {
                    counter.text(line, lines.number(), null);
                }
            } else {
                TableReader.read(lines, format, options, counter);
            }
            return counter.finish();
        }
    }
}
