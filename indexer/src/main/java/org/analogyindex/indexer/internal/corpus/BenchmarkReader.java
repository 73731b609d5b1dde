package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.corpus.QuestionReader.Row;
import org.analogyindex.indexer.internal.files.CorpusFolder;
import org.analogyindex.indexer.internal.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Reads analogy benchmarks as they are distributed: files, or folders or zip archives of them. A file has four columns,
 * or two, and then each pair is asked against every other. Each section, or else each file, is a named group.
 */
public final class BenchmarkReader {
    /** The most questions that are read. They are all held in memory. */
    private static final int MOST_QUESTIONS = 4_000_000;

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    /**
     * A question with one right answer or more.
     *
     * @param group null if all that was read is one file of four columns with no sections
     */
    public record Question(
            String a,
            String b,
            String c,
            List<String> answers,
            @Nullable String group) {}

    private final Charset encoding;
    private final Progress progress;
    private final List<Question> questions = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private int answerLists;

    private BenchmarkReader(Charset encoding, Progress progress) {
        this.encoding = encoding;
        this.progress = progress;
    }

    /**
     * The questions of the paths, in order. A folder's files go by their names, with 2 before 10.
     *
     * @throws BadInputException at the first file that is empty or has a bad row
     */
    public static List<Question> read(List<Path> paths, Charset encoding, Progress progress) {
        BenchmarkReader reader = new BenchmarkReader(encoding, progress);
        List<String> files = paths.stream()
                .flatMap(path -> files(path, progress).stream())
                .distinct()
                .toList();
        files.forEach(file -> reader.addFile(file, files.size() == 1));
        if (reader.answerLists > 0) {
            progress.note("Rows read as having several right answers, like queen/monarch: " + reader.answerLists + ".");
        }
        return reader.questions;
    }

    /** The files that a path stands for, without licences, hidden files and the like. */
    public static List<String> files(Path path, Progress progress) {
        boolean zip = path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(path);
        List<String> files = (zip ? inZip(path) : CorpusFolder.files(path.toString(), progress))
                .stream()
                        .filter(file -> !file.endsWith("metadata.json")) // BATS describes itself in one.
                        .sorted(Comparator.comparing(BenchmarkReader::withPaddedNumbers))
                        .toList();
        if (files.isEmpty()) {
            throw new BadInputException(path + " holds no question files");
        }
        return files;
    }

    private static List<String> inZip(Path zip) {
        try (ZipFile archive = new ZipFile(zip.toFile(), ISO_8859_1)) {
            return archive.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .filter(name -> !FileNames.isSideFile(name))
                    .map(name -> zip + "/" + name)
                    .toList();
        } catch (IOException e) {
            throw IoErrors.cannot("read " + zip, e);
        }
    }

    private static String withPaddedNumbers(String name) {
        return NUMBER.matcher(name)
                .replaceAll(number -> "0".repeat(Math.max(0, 9 - number.group().length())) + number.group());
    }

    private void addFile(String file, boolean alone) {
        Map<String, List<Row>> sections = new LinkedHashMap<>();
        QuestionReader.readQuestionsOrPairs(
                        file,
                        encoding,
                        row -> sections.computeIfAbsent(row.section(), unused -> new ArrayList<>())
                                .add(row))
                .forEach(progress::note);
        if (sections.isEmpty()) {
            throw new BadInputException(
                    file + " has no questions", Hint.of("give A, B, C and D on each line, or one pair"));
        }
        sections.forEach((section, rows) -> {
            if (rows.get(0).cells().size() == 2) {
                addPairs(file, rows, groupName(file, section));
            } else {
                boolean unnamed = alone && sections.size() == 1 && section.isEmpty();
                addQuestions(file, rows, unnamed ? null : groupName(file, section));
            }
        });
    }

    /** The section's name, or else the file's. Where that is taken, the file's path tells the two apart. */
    private String groupName(String file, String section) {
        String name = section.isEmpty() ? FileNames.stem(file) : section;
        return names.add(name) ? name : name + " (" + file + ")";
    }

    private void addQuestions(String file, List<Row> rows, @Nullable String group) {
        requireRoom(file, rows.size());
        for (Row row : rows) {
            List<String> cells = row.cells();
            List<String> answers = answers(cells.get(2), cells.get(3));
            String b = AnswerLists.of(cells.get(0), cells.get(1)).get(0);
            questions.add(new Question(cells.get(0), b, cells.get(2), answers, group));
        }
    }

    /** As BATS has it, a pair's first answer stands for it when it is the example. */
    private void addPairs(String file, List<Row> rows, String group) {
        if (rows.size() == 1) {
            throw new BadInputException(
                    file + ": line " + rows.get(0).line() + " is the only pair of its group, and a question takes two",
                    Hint.of("add a pair, or give A, B, C and D on each line"));
        }
        requireRoom(file, (long) rows.size() * (rows.size() - 1));
        List<String> cues = rows.stream().map(row -> row.cells().get(0)).toList();
        List<List<String>> answers = rows.stream()
                .map(row -> answers(row.cells().get(0), row.cells().get(1)))
                .toList();
        for (int example = 0; example < rows.size(); example++) {
            for (int asked = 0; asked < rows.size(); asked++) {
                if (asked != example) {
                    questions.add(new Question(
                            cues.get(example),
                            answers.get(example).get(0),
                            cues.get(asked),
                            answers.get(asked),
                            group));
                }
            }
        }
    }

    private List<String> answers(String cue, String cell) {
        List<String> answers = AnswerLists.of(cue, cell);
        answerLists += answers.size() > 1 ? 1 : 0;
        return answers;
    }

    private void requireRoom(String file, long more) {
        if (questions.size() + more > MOST_QUESTIONS) {
            throw new BadInputException(
                    file + " brings the questions to " + NumberText.count(questions.size() + more)
                            + ", past the limit of " + NumberText.count(MOST_QUESTIONS),
                    Hint.of("n pairs make n(n - 1) questions, so give fewer pairs to a file or section"));
        }
    }
}
