package org.analogyindex.research.evaluation;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.corpus.BenchmarkReader;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.vectors.KeyFile;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.internal.SplitFile;
import org.analogyindex.store.internal.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/**
 * The questions of an evaluation.
 *
 * @param name what a report's title calls the benchmark; if it is empty, the index's files give the name
 * @param source where they came from, in words for a report
 * @param questions null for the index's own analogies. Either all have distractors, and each answer is ranked among
 *     its own, or none has, and answers are ranked among all candidates.
 * @param candidates texts that compete too, beside the questions' own and any index's
 * @param excludesAnswers whether A, B and C are excluded even where one of them is the answer, as in published work
 * @param inputs the files that they were read from, which no output replaces
 */
public record QuestionSet(
        String name,
        String source,
        @Nullable List<ListedQuestion> questions,
        List<String> candidates,
        boolean excludesAnswers,
        List<Path> inputs) {
    /** The index's analogies, each asked four ways. Any indexed sentence that completes an analogy is a right answer. */
    public static final QuestionSet OF_INDEX =
            new QuestionSet("", "the index's analogies, each asked four ways", null, List.of(), false, List.of());

    /** Questions from memory. */
    public static QuestionSet of(List<ListedQuestion> questions) {
        return new QuestionSet("a list of questions", "a list", List.copyOf(questions), List.of(), true, List.of());
    }

    /**
     * Reads files of four columns, of pairs or in gensim's format, or folders of them, and tells progress of anything
     * notable in them. Files and sections are named groups.
     *
     * @throws BadInputException at the first bad row, which it names
     */
    public static QuestionSet read(List<Path> paths, Charset encoding, Progress progress) {
        List<ListedQuestion> listed = BenchmarkReader.read(paths, encoding, progress).stream()
                .map(q -> new ListedQuestion(
                        q.a(), q.b(), q.c(), q.answers(), null, List.of(), List.of(), q.group(), null))
                .toList();
        List<Path> files = paths.stream()
                .flatMap(path -> Files.isDirectory(path)
                        ? BenchmarkReader.files(path, Progress.NONE).stream().map(Path::of)
                        : Stream.of(path))
                .toList();
        return new QuestionSet(
                firstOf(paths.stream().map(QuestionSet::nameOf).toList()),
                firstOf(paths.stream().map(Path::toString).toList()),
                listed,
                List.of(),
                true,
                files);
    }

    /** Whether a path is the folder of a dataset that this program wrote, rather than a folder of question files. */
    public static boolean isDataset(Path path) {
        return OutputFiles.isIncomplete(path, SplitFile.KIND)
                || Stream.of(Split.values())
                        .flatMap(split -> Stream.of(SplitFile.QUESTIONS.of(split), SplitFile.CHOICES.of(split)))
                        .anyMatch(file -> Files.isRegularFile(path.resolve(file)));
    }

    /** The open questions of a dataset's split, each with all its valid answers. */
    public static QuestionSet ofDataset(Path folder, Split split) {
        Path file = DatasetReader.file(folder, SplitFile.QUESTIONS.of(split));
        return ofSplit(folder, split, DatasetReader.questions(file), List.of(file));
    }

    /**
     * The multiple-choice questions of a dataset's split, with its test of reorderings if it has one. The path may also
     * be one file of JSON Lines, whose rows need only {@code a}, {@code b}, {@code c}, {@code choices} and {@code label}.
     */
    public static QuestionSet ofChoices(Path path, Split split) {
        if (Files.isRegularFile(path)) {
            List<Path> file = List.of(path);
            return new QuestionSet(nameOf(path), path.toString(), DatasetReader.choices(file), List.of(), false, file);
        }
        Path choices = DatasetReader.file(path, SplitFile.CHOICES.of(split));
        List<Path> files = Stream.of(choices, path.resolve(SplitFile.REORDERINGS.of(split)))
                .filter(Files::isRegularFile)
                .toList();
        return ofSplit(path, split, DatasetReader.choices(files), files);
    }

    /**
     * The triplets of a dataset's split. The path may also be one file of JSON Lines, whose rows need only {@code anchor},
     * {@code positive} and {@code negative}.
     */
    public static QuestionSet ofTriplets(Path path, Split split) {
        if (Files.isRegularFile(path)) {
            return new QuestionSet(
                    nameOf(path), path.toString(), DatasetReader.triplets(path), List.of(), false, List.of(path));
        }
        Path file = DatasetReader.file(path, SplitFile.TRIPLETS.of(split));
        return ofSplit(path, split, DatasetReader.triplets(file), List.of(file));
    }

    /**
     * The questions that a model must {@linkplain VectorSource#ofScores score}. Where no file gave the choices an order,
     * they are in alphabetical order.
     *
     * @throws BadInputException unless they are multiple choice
     */
    public List<ChoiceQuestion> choiceQuestions() {
        List<ChoiceQuestion> listed = new ArrayList<>();
        for (ListedQuestion q : Objects.requireNonNull(forScores(Progress.NONE).questions)) {
            ListedQuestion.Row row = q.row();
            String id = row == null || row.id() == null ? Integer.toString(listed.size()) : row.id();
            List<String> choices = row != null
                    ? row.choices()
                    : Stream.of(q.answers().subList(0, 1), q.neighbours(), q.reorderings())
                            .flatMap(List::stream)
                            .sorted()
                            .toList();
            listed.add(new ChoiceQuestion(id, q.a(), q.b(), q.c(), choices));
        }
        return listed;
    }

    /** A dataset's test of reorderings repeats the ids of its other questions, so one file cannot score both. */
    QuestionSet forScores(Progress progress) {
        if (questions == null
                || questions.stream()
                        .anyMatch(
                                q -> q.neighbours().isEmpty() && q.reorderings().isEmpty())) {
            throw new BadInputException(
                    "scores",
                    "scores are for the choices of a question, and these questions have none",
                    Hint.of("ask them with %s", Hint.option("choices")));
        }
        List<ListedQuestion> kept =
                questions.stream().filter(q -> !q.neighbours().isEmpty()).toList();
        if (inputs.size() < 2 || kept.isEmpty()) {
            return this;
        }
        progress.note("The reorderings are left out. To score them, ask " + inputs.get(1) + " alone.");
        return new QuestionSet(name, source, kept, candidates, excludesAnswers, inputs);
    }

    public QuestionSet withName(String name) {
        return new QuestionSet(name, source, questions, candidates, excludesAnswers, inputs);
    }

    public QuestionSet withCandidates(List<String> candidates) {
        return new QuestionSet(name, source, questions, List.copyOf(candidates), excludesAnswers, inputs);
    }

    /** The same questions, with the lines of a file as further candidates. */
    public QuestionSet withCandidates(Path file, Charset encoding, Progress progress) {
        return new QuestionSet(
                name,
                source,
                questions,
                KeyFile.read(file.toString(), encoding, progress),
                excludesAnswers,
                Stream.concat(inputs.stream(), Stream.of(file)).toList());
    }

    private static QuestionSet ofSplit(Path folder, Split split, List<ListedQuestion> questions, List<Path> files) {
        String name = nameOf(folder) + " (" + split + ")";
        return new QuestionSet(name, "the " + split + " split of " + folder, questions, List.of(), false, files);
    }

    private static String nameOf(Path path) {
        return FileNames.stem(path.toAbsolutePath().normalize().toString());
    }

    /** A few names in full, or the first of many. */
    static String firstOf(List<String> names) {
        return names.size() <= 3 ? String.join(", ", names) : names.get(0) + " and " + (names.size() - 1) + " more";
    }
}
