package org.analogyindex.research.evaluation;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.internal.DatasetRows;
import org.jspecify.annotations.Nullable;

/**
 * The questions of an evaluation.
 *
 * @param source where they came from, in words for a report
 * @param questions null for the index's own analogies. Either all have distractors, and each answer is ranked among
 *     its own, or none has, and answers are ranked among all sentences.
 * @param inputs the files or folders that they were read from, which a report never replaces
 */
public record QuestionSet(String source, @Nullable List<ListedQuestion> questions, List<Path> inputs) {
    /** The index's analogies, each asked four ways. Any indexed sentence that completes an analogy is a right answer. */
    public static final QuestionSet OF_INDEX =
            new QuestionSet("the index's analogies, each asked four ways", null, List.of());

    /** Questions from memory. */
    public static QuestionSet of(List<ListedQuestion> questions) {
        return new QuestionSet("a list", List.copyOf(questions), List.of());
    }

    /** Reads four-column TSV or gensim's format, and tells progress of anything notable in it. */
    public static QuestionSet read(Path file, Charset encoding, Progress progress) {
        List<ListedQuestion> listed = new ArrayList<>();
        List<String> notes = QuestionReader.read(file.toString(), 4, encoding, row -> {
            List<String> cells = row.cells();
            listed.add(new ListedQuestion(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));
        });
        notes.forEach(progress::note);
        if (listed.isEmpty()) {
            throw new BadInputException(file + " has no questions", Hint.of("give A, B, C and D on each line"));
        }
        return new QuestionSet(file.toString(), listed, List.of(file));
    }

    /** The open questions of a dataset's split, each with all its valid answers. */
    public static QuestionSet ofDataset(Path folder, Split split) {
        return ofSplit(folder, split, DatasetReader.questions(folder, split), DatasetRows.questionsFile(split));
    }

    /** The multiple-choice questions of a dataset's split. */
    public static QuestionSet ofChoices(Path folder, Split split) {
        return ofSplit(folder, split, DatasetReader.choices(folder, split), DatasetRows.choicesFile(split));
    }

    private static QuestionSet ofSplit(Path folder, Split split, List<ListedQuestion> questions, String file) {
        return new QuestionSet("the " + split + " split of " + folder, questions, List.of(folder.resolve(file)));
    }
}
