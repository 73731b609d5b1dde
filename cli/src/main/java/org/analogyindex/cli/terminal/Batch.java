package org.analogyindex.cli.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Parallel;
import org.analogyindex.indexer.corpus.QuestionReader;
import org.analogyindex.searcher.form.ResultWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --batch}: answers a file of questions on all cores, and writes the answers in its order. */
public final class Batch {
    private static final int QUESTIONS_PER_THREAD = 256;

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

    /** Answers each row's first columns. A bad row stops the batch, and is named by its line. */
    public <T> void run(int columns, Function<List<String>, T> answer, ResultWriter<T> writer) throws IOException {
        List<QuestionReader.Row> block = new ArrayList<>();
        QuestionReader.read(String.valueOf(file), columns, encoding, row -> {
            block.add(row);
            if (block.size() == QUESTIONS_PER_THREAD * Parallel.allCores()) {
                answerAll(block, answer, writer);
            }
        });
        answerAll(block, answer, writer);
        writer.finish();
    }

    private <T> void answerAll(
            List<QuestionReader.Row> block, Function<List<String>, T> answer, ResultWriter<T> writer) {
        List<T> answers = new ArrayList<>(Collections.nCopies(block.size(), null));
        Parallel.run(Parallel.allCores(), block.size(), () -> i -> {
            try {
                answers.set(i, answer.apply(block.get(i).cells()));
            } catch (BadInputException e) {
                throw new BadInputException(file + ", line " + block.get(i).line() + ": " + e.getMessage(), e);
            }
        });
        block.clear();
        try {
            for (T each : answers) {
                writer.write(each);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
