package org.analogyindex.research.dataset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.research.dataset.SplitRows.ChoiceRow;
import org.analogyindex.research.dataset.SplitRows.TextRow;
import org.analogyindex.research.dataset.SplitRows.TripletRow;
import org.analogyindex.research.internal.ChoiceKind;
import org.analogyindex.research.internal.SplitFile;
import org.analogyindex.research.internal.grammar.Contrast;
import org.analogyindex.research.internal.grammar.GrammarSplit;
import org.analogyindex.research.internal.grammar.Group;
import org.analogyindex.research.internal.grammar.Step;
import org.analogyindex.research.internal.grammar.Steps;
import org.analogyindex.research.internal.grammar.Triplet;
import org.analogyindex.research.internal.report.TextTable;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.store.internal.vectors.TextIds;

/** Has the groups and triplets of a dataset of grammar chosen, and turns them into rows. */
final class GrammarRows {
    private final IdReader reader;
    private final Steps steps;
    private final List<GrammarSplit> splits;
    private final Random random;
    private int lastGroup;

    /** @throws BadInputException if the index is unsuitable, or too small for a test */
    GrammarRows(IdIndex ids, DatasetOptions options, Progress progress) {
        Language language = ids.language();
        if (language == null) {
            throw new BadInputException(
                    "a dataset of grammar needs a lexicon, and this index has none",
                    Hint.of("build it with %s and a language or a treebank", Hint.option("lexicon")));
        }
        Tokenizer tokenizer = ids.tokenizer();
        if (tokenizer.mask() != null || (tokenizer.hasAnalyses() && tokenizer.hasWordTokens())) {
            throw new BadInputException(
                    "this index takes sentences with different words for one, so it cannot give a dataset of grammar",
                    Hint.of("build one from the plain text, with no %s", Hint.option("mask")));
        }
        reader = ids.newReader();
        random = new Random(options.seed());
        progress.stage("Finding pairs", -1);
        steps = new Steps(ids, language);
        progress.stage("Choosing questions", -1);
        splits = GrammarSplit.choose(ids, steps, options);
        EmptySplits.refuseGrammar(scored(options), options, steps.sentencesInPairs());
    }

    /** The split that is filled first: test, or train if nothing is held out. */
    private GrammarSplit scored(DatasetOptions options) {
        return splits.get(options.heldOut() > 0 ? splits.size() - 1 : 0);
    }

    List<SplitRows> rows() {
        return splits.stream().map(this::rows).toList();
    }

    private SplitRows rows(GrammarSplit split) {
        return new SplitRows(
                split.split(),
                split.sentences().mapToObj(id -> textRow(id, split.split())).toList(),
                List.of(),
                split.groups().stream().map(this::choiceRows).toList(),
                List.of(),
                split.triplets().stream().map(this::tripletRow).toList());
    }

    private TextRow textRow(int sentence, Split split) {
        String text = steps.text(sentence);
        if (steps.isMade(sentence)) {
            return new TextRow(text, TextIds.written(text), split, "made", null);
        }
        String sourceId = reader.originals(sentence).get(0).source().id();
        return new TextRow(text, TextIds.written(text), split, "corpus", sourceId);
    }

    private List<ChoiceRow> choiceRows(Group group) {
        List<Group.Question> questions = new ArrayList<>(group.questions());
        Collections.shuffle(questions, random);
        List<String> choices = questions.stream()
                .map(question -> steps.text(question.answer().to()))
                .toList();
        // Shuffled again, or a question's place in the file would tell its label.
        List<Integer> labels = new ArrayList<>(List.of(0, 1));
        Collections.shuffle(labels, random);
        lastGroup++;
        return labels.stream()
                .map(label -> choiceRow(questions.get(label), choices, label, group.contrast()))
                .toList();
    }

    private ChoiceRow choiceRow(Group.Question question, List<String> choices, int label, Contrast contrast) {
        Step example = question.example();
        String a = steps.text(example.from());
        String b = steps.text(example.to());
        String c = steps.text(question.answer().from());
        return new ChoiceRow(
                a,
                b,
                c,
                choices,
                label,
                IntStream.range(0, choices.size())
                        .mapToObj(place -> place == label ? ChoiceKind.ANSWER : ChoiceKind.NEIGHBOUR)
                        .toList(),
                SplitRows.questionId(a, b, c),
                choices.stream().map(TextIds::written).toList(),
                steps.label(example),
                example.wordPair(),
                null,
                example.phenomenon().toString(),
                lastGroup,
                null,
                contrast);
    }

    private TripletRow tripletRow(Triplet triplet) {
        return new TripletRow(
                steps.text(triplet.anchor()),
                steps.text(triplet.positive()),
                steps.text(triplet.negative()),
                triplet.step().phenomenon().toString());
    }

    static DatasetSummary.Part summary(SplitRows rows) {
        int questions = (int) rows.choices().count();
        int edits = (int) rows.choices().mapToInt(ChoiceRow::cluster).distinct().count();
        return new DatasetSummary.Part(
                rows.split(),
                rows.texts().size(),
                questions,
                edits,
                rows.groups().size(),
                questions,
                questions,
                0,
                rows.triplets().size());
    }

    /** For the card: what the methods that know no grammar score. */
    String shortcuts(DatasetOptions options) {
        GrammarSplit split = scored(options);
        return table(SplitFile.CHOICES.of(split.split()), split.shortcutsOfQuestions(steps))
                + table(SplitFile.TRIPLETS.of(split.split()), split.shortcutsOfTriplets(steps));
    }

    private static String table(String file, Map<String, Double> accuracies) {
        TextTable table = TextTable.of(
                List.of("Choosing by", file),
                1,
                List.copyOf(accuracies.entrySet()),
                row -> List.of(row.getKey(), NumberText.decimal(100 * row.getValue(), 1)));
        return accuracies.isEmpty() ? "" : table.markdown() + "\n";
    }
}
