package org.analogyindex.indexer.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;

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
    public static Skipped read(String file, ReadOptions options, Consumer<Source> sink, Progress progress) {
        return Containers.open(file, new Reading(options, sink, progress));
    }

    /** Reads a stream, which the caller closes. The name stands in sources and messages, and its extension counts. */
    public static Skipped read(
            String name, InputStream in, ReadOptions options, Consumer<Source> sink, Progress progress) {
        return Containers.open(name, in, new Reading(options, sink, progress));
    }

    /**
     * The corpora that a file holds. Each text column of a table with a header is one, unless the options already choose
     * a column or a language. Any other file is one corpus, and so is a pipe, which cannot be read twice.
     */
    public static List<Corpus> corpora(String file, ReadOptions options) {
        List<Corpus> whole = List.of(new Corpus(FileNames.stem(file), file, options));
        boolean pipe = file.equals("-") || (Files.exists(Path.of(file)) && !Files.isRegularFile(Path.of(file)));
        if (pipe || options.column() != null || options.lang() != null) {
            return whole;
        }
        List<Column> texts = Containers.open(file, (name, text) -> {
            Lines lines = new Lines(name, text, options.encoding());
            return Selection.candidates(
                    TableReader.open(lines, Layouts.of(lines, false), null).columns());
        });
        if (texts.size() < 2 || texts.stream().anyMatch(column -> column.name().isEmpty())) {
            return whole;
        }
        return texts.stream()
                .map(column -> new Corpus(
                        column.name(),
                        file,
                        new ReadOptions(Integer.toString(column.index() + 1), null, options.encoding())))
                .toList();
    }

    private record Reading(ReadOptions options, Consumer<Source> sink, Progress progress)
            implements Containers.TextReader<Skipped> {
        @Override
        public Skipped read(String name, InputStream text) throws IOException {
            Lines lines = new Lines(name, text, options.encoding());
            Tally tally = new Tally(name, sink, progress);
            String column = options.column();
            boolean wholeLines = WHOLE_LINE.equals(column);
            boolean tableExpected = column != null && !column.equals("1");
            Layout layout = wholeLines ? Layout.LINES : Layouts.of(lines, tableExpected);

            if (wholeLines || (layout == Layout.LINES && layout.isBareText(name) && !tableExpected)) {
                tally.noteIdleLanguage(options.lang());
                for (String line; (line = lines.next()) != null; ) {
                    tally.text(line, lines.number(), null);
                }
            } else {
                TableReader.read(lines, layout, options, tally);
            }
            return tally.finish();
        }
    }
}
