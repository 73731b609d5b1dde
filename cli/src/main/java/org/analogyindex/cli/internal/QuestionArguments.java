package org.analogyindex.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.evaluation.QuestionSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which questions an evaluation asks. */
public final class QuestionArguments {
    @Option(
            names = "--questions",
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Files of four columns, of pairs or in gensim's format, folders of them, or a dataset's folder"
                            + " (default: each analogy of the index, asked four ways).")
    private List<Path> questions = new ArrayList<>();

    @Option(
            names = "--choices",
            paramLabel = "PATH",
            description = "Score multiple choice: a dataset's folder, or one file of its rows.")
    private @Nullable Path choices;

    @Option(
            names = "--triplets",
            paramLabel = "PATH",
            description =
                    "Score whether each anchor is nearer to its positive: a dataset's folder, or one file of its rows.")
    private @Nullable Path triplets;

    @Option(names = "--split", paramLabel = "SPLIT", description = "Of a dataset: train, dev or test (the default).")
    private @Nullable Split split;

    @Option(names = "--candidates", paramLabel = "FILE", description = "More texts to compete, one a line.")
    private @Nullable Path candidates;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The benchmark's name in reports (default: its path's).")
    private @Nullable String title;

    @Option(names = "--encoding", paramLabel = "E", description = "The encoding of input files (default: UTF-8).")
    private Charset encoding = UTF_8;

    /** Whether the questions are not the index's own. */
    public boolean areOutside() {
        return !questions.isEmpty() || choices != null || triplets != null;
    }

    public Charset encoding() {
        return encoding;
    }

    /** Takes back the encoders of {@code --questions FILE NAME}: the values after the first that name no file. */
    public List<String> takeNames() {
        List<Path> names =
                questions.stream().skip(1).filter(path -> !Files.exists(path)).toList();
        questions = questions.stream().filter(path -> !names.contains(path)).toList();
        return names.stream().map(Path::toString).toList();
    }

    public QuestionSet read(Progress progress) {
        Path rows = choices == null ? triplets : choices;
        if ((!questions.isEmpty() && rows != null) || (choices != null && triplets != null)) {
            throw new BadInputException("give only one of --questions, --choices and --triplets");
        }
        boolean dataset = questions.stream().anyMatch(QuestionSet::isDataset);
        if (dataset && questions.size() > 1) {
            throw new BadInputException("a dataset's folder is asked alone: give --questions no other path");
        }
        if (split != null && !dataset && (rows == null || Files.isRegularFile(rows))) {
            throw new BadInputException("--split needs a dataset's folder, as --questions, --choices or --triplets");
        }
        Split part = Objects.requireNonNullElse(split, Split.TEST);
        QuestionSet set;
        if (triplets != null) {
            set = QuestionSet.ofTriplets(triplets, part);
        } else if (questions.isEmpty()) {
            set = choices == null ? QuestionSet.OF_INDEX : QuestionSet.ofChoices(choices, part);
        } else {
            set = dataset
                    ? QuestionSet.ofDataset(questions.get(0), part)
                    : QuestionSet.read(questions, encoding, progress);
        }
        set = title == null ? set : set.withName(title);
        return candidates == null ? set : set.withCandidates(candidates, encoding, progress);
    }
}
