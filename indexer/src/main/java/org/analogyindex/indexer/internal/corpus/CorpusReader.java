package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.CorpusFolder;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.analogyindex.indexer.internal.prose.GutenbergFrame;
import org.analogyindex.indexer.internal.prose.RunningText;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputTable;

/**
 * Streams the sentences of a corpus in any of the formats, perhaps compressed, or in an archive or a folder. Memory
 * does not grow with the file. A file that cannot be read rightly gives a {@link BadInputException}, possibly after
 * some sentences have been passed on, so a caller commits nothing before the reading ends.
 */
public final class CorpusReader {
    private CorpusReader() {}

    /**
     * Reads a file, a folder, standard input for "-", or one part of a file for a name such as {@code corpus.zip/en.txt}.
     *
     * @param sink gets each sentence, in the file's order
     * @param progress is told which column was taken, and of the first few refused lines
     * @return the counts of the lines that gave no sentence
     */
    public static SkippedLines read(String file, ReadOptions options, Consumer<Source> sink, Progress progress) {
        SkippedLines skipped = SkippedLines.NONE;
        FolderNotes notes = new FolderNotes(progress);
        for (String each : CorpusFolder.files(file, progress)) {
            notes.startFile(each);
            skipped = skipped.plus(Unpacker.open(each, sentences(options, sink, notes)));
        }
        notes.finish();
        return skipped;
    }

    /** Reads a stream, which the caller closes. The name stands in sources and messages, and its extension counts. */
    public static SkippedLines read(
            String name, InputStream in, ReadOptions options, Consumer<Source> sink, Progress progress) {
        return Unpacker.open(name, in, sentences(options, sink, progress));
    }

    /**
     * The corpora that a file holds. Each text column of a table with a header is one, unless the options already choose
     * a column or a language. Any other file is one corpus, and so is a folder, or a pipe, which cannot be read twice.
     */
    public static List<NamedCorpus> corpora(String file, ReadOptions options) {
        List<NamedCorpus> whole = List.of(new NamedCorpus(FileNames.stem(file), file, options));
        boolean pipe = file.equals("-") || (Files.exists(Path.of(file)) && !Files.isRegularFile(Path.of(file)));
        if (pipe || options.column() != null || options.lang() != null) {
            return whole;
        }
        List<InputColumn> texts = Unpacker.open(file, new FormatDetector<>(options, new CorpusColumnFinder()));
        if (texts.size() < 2 || texts.stream().anyMatch(column -> column.name().isEmpty())) {
            return whole;
        }
        return texts.stream()
                .map(column ->
                        new NamedCorpus(column.name(), file, options.withColumn(Integer.toString(column.index() + 1))))
                .toList();
    }

    private static FormatDetector<SkippedLines> sentences(
            ReadOptions options, Consumer<Source> sink, Progress progress) {
        if (FormatDetector.WHOLE_LINE.equals(options.column()) && options.translation() != null) {
            throw new BadInputException(
                    "translation",
                    "whole lines leave no column for a translation",
                    Hint.of("give %s the column of the text", Hint.option("column")));
        }
        return new FormatDetector<>(options, new Sentences(options, sink, progress));
    }

    private record Sentences(ReadOptions options, Consumer<Source> sink, Progress progress)
            implements FormatDetector.Reading<SkippedLines> {
        @Override
        public SkippedLines plainText(LineReader lines) throws IOException {
            LineCounter counter = new LineCounter(lines.file(), options, sink, progress);
            List<String> sample = lines.head();
            GutenbergFrame frame = null;
            if (!FormatDetector.WHOLE_LINE.equals(options.column()) && FormatDetector.isGutenbergBook(lines)) {
                counter.note("Project Gutenberg's header and licence are left out");
                frame = new GutenbergFrame(sample);
                sample = sample.stream()
                        .filter(Predicate.not(new GutenbergFrame(sample)::isFrame))
                        .toList();
            }
            SentenceCutter cutter = SentenceCutter.of(sample, true, options.lang(), options, counter);
            RunningText prose = cutter == null ? null : cutter.runningText(sample);
            if (prose == null) {
                counter.noteIdleLanguage(options.lang());
            }
            for (String line; (line = lines.next()) != null; ) {
                boolean framing = frame != null && frame.isFrame(line);
                if (prose != null) {
                    prose.add(framing ? "" : line, lines.number());
                }
                if (framing && !line.isBlank()) {
                    counter.header();
                } else if (prose == null || line.isBlank()) {
                    counter.text(line, lines.number(), null);
                }
            }
            if (prose != null) {
                prose.endParagraph();
            }
            return counter.finish();
        }

        @Override
        public SkippedLines table(String file, InputTable table) throws IOException {
            LineCounter counter = new LineCounter(file, options, sink, progress);
            InflectionTable inflections = InflectionTable.of(table, options);
            if (inflections != null) {
                inflections.read(table, counter);
            } else {
                TableReader.read(file, table, options, counter);
            }
            return counter.finish();
        }
    }

    /** Finds the columns of a table that could each be a corpus. */
    private static final class CorpusColumnFinder implements FormatDetector.Reading<List<InputColumn>> {
        @Override
        public List<InputColumn> plainText(LineReader lines) {
            return List.of();
        }

        @Override
        public List<InputColumn> table(String file, InputTable table) {
            return table.source().description() == null && InflectionTable.of(table, ReadOptions.DEFAULT) == null
                    ? ColumnSelection.candidates(table.columns())
                    : List.of();
        }
    }
}
