package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.searcher.form.ResultWriter;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --batch}: answers a file of questions on all cores, and writes the answers in its order. */
public final class Batch {
    private static final int QUESTIONS_PER_THREAD = 1024;
    private static final int QUESTIONS_IN_A_PART = 16;
    static final int BYTES_OF_A_ROW = 400;

    @Option(
            names = "--batch",
            paramLabel = "FILE",
            description = "A file of questions, one a line; - is standard input.")
    private @Nullable String file;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The encoding of that file (default: UTF-8).")
    private Charset encoding = StandardCharsets.UTF_8;

    public boolean isGiven() {
        return file != null;
    }

    /** Refuses a command that was given both this option and a sentence, or neither. */
    public void requireEither(@Nullable String sentence) {
        if (isGiven() == (sentence != null)) {
            throw new BadInputException("give either one sentence, in quotes, or --batch FILE");
        }
    }

    /**
     * Answers each row's first columns. A bad row stops the batch, and is named by its line.
     *
     * @param rows the size of an answer, by which memory is bounded
     */
    public <T> void run(
            Terminal terminal,
            int columns,
            Function<List<String>, T> answer,
            ToIntFunction<T> rows,
            ResultWriter<T> writer)
            throws IOException {
        Function<QuestionReader.Row, T> located = row -> {
            try {
                return answer.apply(row.cells());
            } catch (BadInputException e) {
                throw new BadInputException("batch", file + ", line " + row.line() + ": " + e.problem(), e.hint(), e);
            }
        };
        List<QuestionReader.Row> block = new ArrayList<>();
        List<String> notes = QuestionReader.read(String.valueOf(file), columns, encoding, row -> {
            block.add(row);
            if (block.size() == QUESTIONS_PER_THREAD * Parallel.allCores()) {
                answerAll(block, located, rows, writer);
                block.clear();
            }
        });
        notes.forEach(terminal::note);
        answerAll(block, located, rows, writer);
        writer.finish();
    }

    /** Answers a few questions at a time on each core. A thread waits while the answers before its own are not written. */
    static <Q, T> void answerAll(
            List<Q> questions, Function<Q, T> answer, ToIntFunction<T> rows, ResultWriter<T> writer) {
        OrderedParts.overRange(
                        questions.size(),
                        QUESTIONS_IN_A_PART,
                        (from, to) -> questions.subList(from, to).stream().map(answer),
                        (T each) -> (int) Math.min(Integer.MAX_VALUE, BYTES_OF_A_ROW * (rows.applyAsInt(each) + 1L)))
                .forEach(
                        Math.max(1, Math.min(questions.size(), Parallel.allCores())),
                        each -> Uncheck.accept(writer::write, each));
    }
}
