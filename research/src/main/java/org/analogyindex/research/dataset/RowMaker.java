package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.research.dataset.SplitRows.ChoiceRow;
import org.analogyindex.research.dataset.SplitRows.OpenRow;
import org.analogyindex.research.dataset.SplitRows.TextRow;
import org.analogyindex.research.internal.ChoiceKind;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.store.internal.vectors.TextIds;
import org.jspecify.annotations.Nullable;

/** Turns the analogies of each split into rows. Groups and edits are numbered from 1 across the splits. */
final class RowMaker {
    /** A split gets one reordering for so many of its other texts. */
    static final int TEXTS_PER_REORDERING = 5;

    private final IdReader context;
    private final GroupFinder finder;
    private final DatasetOptions options;
    private final Phenomena phenomena;
    private final Random random;
    private final Long2IntMap editNumbers = new Long2IntOpenHashMap();

    /** Each text and its id are kept once, however many rows have them. */
    private final Int2ObjectMap<TextRow> listed = new Int2ObjectOpenHashMap<>();

    private int lastGroup;

    RowMaker(IdReader context, GroupFinder finder, DatasetOptions options) {
        this.context = context;
        this.finder = finder;
        phenomena = Phenomena.of(context.index().language());
        this.options = options;
        random = new Random(options.seed());
    }

    /** Tells the current stage of progress of each group. */
    SplitRows rowsOf(SplitContent content, Progress progress) {
        Map<String, TextRow> texts = new LinkedHashMap<>();
        content.texts().intStream().sorted().forEach(number -> {
            TextRow row = textRow(finder.text(number), number, content.split());
            listed.put(number, row);
            texts.put(row.text(), row);
        });
        Map<String, OpenRow> questions = new LinkedHashMap<>();
        List<List<ChoiceRow>> groups = new ArrayList<>();
        List<OpenRow> firsts = new ArrayList<>();
        Iterator<String> labels = phenomenaOf(content).iterator();
        for (List<ChosenAnalogy> group : content.groups()) {
            List<OpenRow> asked = new ArrayList<>();
            for (ChosenAnalogy analogy : group) {
                List<OpenRow> ways = openRows(analogy, labels.next());
                asked.add(ways.get(0));
                ways.forEach(row -> questions.putIfAbsent(row.id(), row));
            }
            firsts.add(asked.get(0));
            if (group.size() > 1) {
                groups.add(choiceRows(group, asked));
            }
            progress.advance(1);
        }
        if (options.meaning()) {
            return new SplitRows(content.split(), List.copyOf(texts.values()), List.of(), groups, List.of(), List.of());
        }
        List<ChoiceRow> reorderings = reorderingRows(firsts, texts, content.split());
        List<OpenRow> byEdit = questions.values().stream()
                .sorted(Comparator.comparingInt(OpenRow::cluster))
                .toList();
        return new SplitRows(content.split(), List.copyOf(texts.values()), byEdit, groups, reorderings, List.of());
    }

    private TextRow textRow(String text, int number, Split split) {
        if (options.meaning()) {
            return new TextRow(text, TextIds.written(text), split, "translation", null);
        }
        String sourceId = context.originals(number).get(0).source().id();
        return new TextRow(text, TextIds.written(text), split, "corpus", sourceId);
    }

    /** The phenomenon of each analogy in turn. Reading the sentences' grammar takes most of the time, so all cores do it. */
    private List<String> phenomenaOf(SplitContent content) {
        List<IndexedQuestion> asked = content.groups().stream()
                .flatMap(List::stream)
                .map(ChosenAnalogy::texts)
                .toList();
        String[] labels = new String[asked.size()];
        Parallel.run(
                Parallel.allCores(),
                labels.length,
                () -> i -> labels[i] = phenomena.label(
                        listed.get(asked.get(i).a()).text(),
                        listed.get(asked.get(i).b()).text()));
        return List.of(labels);
    }

    /** The questions of an analogy: four ways if it is one of form, and the analogy as it was chosen first. */
    private List<OpenRow> openRows(ChosenAnalogy analogy, String phenomenon) {
        IndexedQuestion source = analogy.source();
        int cluster = editNumbers.computeIfAbsent(analogy.edit(), (long unused) -> editNumbers.size() + 1);
        if (!options.meaning()) {
            return source.fourWays().stream()
                    .map(way -> openRow(way, way.answers(context).intStream(), way, cluster, phenomenon))
                    .toList();
        }
        // The lexicon is the index's, whose sentences may be on either side.
        String either = phenomenon.equals(Phenomena.OTHER)
                ? phenomena.label(sentence(source.a()), sentence(source.b()))
                : phenomenon;
        return List.of(openRow(analogy.texts(), IntStream.of(analogy.texts().d()), source, cluster, either));
    }

    private OpenRow openRow(
            IndexedQuestion asked, IntStream answerNumbers, IndexedQuestion source, int cluster, String phenomenon) {
        TextRow a = listed.get(asked.a());
        TextRow b = listed.get(asked.b());
        TextRow c = listed.get(asked.c());
        List<TextRow> answers = answerNumbers.mapToObj(listed::get).toList();
        Integer degree = Factorisation.of(
                        context.tokenIds(source.a()),
                        context.tokenIds(source.b()),
                        context.tokenIds(source.c()),
                        context.tokenIds(source.d()))
                .degreeOrNull();
        return new OpenRow(
                a.text(),
                b.text(),
                c.text(),
                answers.get(0).text(),
                answers.stream().map(TextRow::text).toList(),
                SplitRows.questionId(a.text(), b.text(), c.text()),
                a.id(),
                b.id(),
                c.id(),
                answers.stream().map(TextRow::id).toList(),
                new Differences(context.tokenizer())
                        .edit(sentence(source.a()), sentence(source.b()))
                        .label(),
                cluster,
                degree,
                phenomenon);
    }

    private List<ChoiceRow> choiceRows(List<ChosenAnalogy> group, List<OpenRow> asked) {
        List<String> choices = shuffled(asked.stream().map(OpenRow::d).toList());
        lastGroup++;
        List<ChoiceRow> rows = new ArrayList<>();
        for (int i = 0; i < group.size(); i++) {
            IndexedQuestion x = group.get(i).source();
            List<String> source = options.meaning()
                    ? List.of(sentence(x.a()), sentence(x.b()), sentence(x.c()), sentence(x.d()))
                    : null;
            rows.add(choiceRow(asked.get(i), choices, ChoiceKind.NEIGHBOUR, lastGroup, source));
        }
        return rows;
    }

    /** Sets random questions against reorderings of their answers, and adds those to the texts, while there is room. */
    private List<ChoiceRow> reorderingRows(List<OpenRow> questions, Map<String, TextRow> texts, Split split) {
        int mostTexts = texts.size() + texts.size() / TEXTS_PER_REORDERING;
        WrongOrders wrongOrders = new WrongOrders(context, options.seed());
        List<ChoiceRow> rows = new ArrayList<>();
        for (OpenRow question : shuffled(questions)) {
            if (texts.size() + WrongOrders.MOST > mostTexts) {
                break;
            }
            List<String> choices = new ArrayList<>(List.of(question.d()));
            for (WrongOrders.WrongOrder wrong : wrongOrders.of(question)) {
                String text = wrong.text();
                choices.add(text);
                texts.putIfAbsent(
                        text,
                        wrong.indexed() >= 0
                                ? textRow(text, wrong.indexed(), split)
                                : new TextRow(text, TextIds.written(text), split, "reordering", null));
            }
            if (choices.size() > 1) {
                rows.add(choiceRow(question, shuffled(choices), ChoiceKind.REORDERING, null, null));
            }
        }
        return rows;
    }

    private static ChoiceRow choiceRow(
            OpenRow q,
            List<String> choices,
            ChoiceKind wrongKind,
            @Nullable Integer group,
            @Nullable List<String> source) {
        return new ChoiceRow(
                q.a(),
                q.b(),
                q.c(),
                choices,
                choices.indexOf(q.d()),
                choices.stream()
                        .map(choice -> choice.equals(q.d()) ? ChoiceKind.ANSWER : wrongKind)
                        .toList(),
                q.id(),
                ids(choices),
                q.edit(),
                q.cluster(),
                q.degree(),
                q.phenomenon(),
                group,
                source,
                null);
    }

    private String sentence(int id) {
        return Normalization.singleSpaced(context.text(id));
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    private static List<String> ids(List<String> texts) {
        return texts.stream().map(TextIds::written).toList();
    }
}
