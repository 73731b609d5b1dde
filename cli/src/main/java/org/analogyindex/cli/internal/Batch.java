package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.searcher.form.ResultWriter;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --batch}: answers a file of questions on all cores, and writes the answers in its order. */
public final class Batch {
    private static final int QUESTIONS_PER_THREAD = 256;

    /** No further question starts while answers of this many rows wait to be written. */
    static final int MOST_ROWS_HELD = 50_000;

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

    /** Answers in rounds, each of which holds {@link #MOST_ROWS_HELD} rows and one more answer a thread, at most. */
    static <Q, T> void answerAll(
            List<Q> questions, Function<Q, T> answer, ToIntFunction<T> rows, ResultWriter<T> writer) {
        for (int done = 0; done < questions.size(); ) {
            for (T each : round(questions.subList(done, questions.size()), answer, rows)) {
                Uncheck.accept(writer::write, each);
                done++;
            }
        }
    }

    /** The answers to the first questions. One that is taken is always answered, so they have no gap. */
    private static <Q, T> List<T> round(List<Q> questions, Function<Q, T> answer, ToIntFunction<T> rows) {
        List<T> answers = new ArrayList<>(Collections.nCopies(questions.size(), null));
        AtomicInteger taken = new AtomicInteger();
        AtomicLong held = new AtomicLong();
        Parallel.run(Parallel.allCores(), questions.size(), () -> turn -> {
            if (held.get() < MOST_ROWS_HELD) {
                int i = taken.getAndIncrement();
                T result = answer.apply(questions.get(i));
                answers.set(i, result);
                held.addAndGet(rows.applyAsInt(result));
            }
        });
        return answers.subList(0, taken.get());
    }
}
