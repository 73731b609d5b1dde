package org.analogyindex.research.evaluation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.text.Differences;

/** Gives questions their edits and phenomena, which depend on A and B alone. */
final class QuestionLabeller {
    private record Pair(int a, int b) {}

    private final TextNumbering texts;
    private final Phenomena rules;
    private final Map<Pair, String> edits = new HashMap<>();
    private final Map<Pair, String> phenomena = new HashMap<>();

    QuestionLabeller(TextNumbering texts, Phenomena rules) {
        this.texts = texts;
        this.rules = rules;
    }

    /** The index's questions. All pairs of a cluster have one edit, so the first that is asked speaks for them. */
    List<LabelledQuestion> ofIndex(List<NumberedQuestion> questions) {
        Map<Integer, String> ofCluster = new HashMap<>();
        return questions.stream()
                .map(q -> new LabelledQuestion(
                        q, q.group().edit, ofCluster.computeIfAbsent(q.group().cluster, unused -> phenomenon(q)), null))
                .toList();
    }

    /**
     * Outside questions. The pairs of a named group may have nothing in common but their meaning, so each has its own
     * edit.
     *
     * @param relabel whether the rules decide even where a question names its phenomenon
     */
    List<LabelledQuestion> ofListed(List<ListedQuestion> listed, boolean relabel) {
        Differences differences = new Differences(texts.tokenizer());
        List<NumberedQuestion> numbered = QuestionGrouper.of(listed, texts, differences);
        return IntStream.range(0, listed.size())
                .mapToObj(i -> {
                    ListedQuestion given = listed.get(i);
                    NumberedQuestion q = numbered.get(i);
                    return new LabelledQuestion(
                            q,
                            given.group() == null || given.cluster() != null ? q.group().edit : edit(q, differences),
                            relabel || given.phenomenon() == null ? phenomenon(q) : given.phenomenon(),
                            given.group());
                })
                .toList();
    }

    private String edit(NumberedQuestion q, Differences differences) {
        return edits.computeIfAbsent(
                pairOf(q),
                unused -> differences.edit(texts.text(q.a()), texts.text(q.b())).label());
    }

    private String phenomenon(NumberedQuestion q) {
        return phenomena.computeIfAbsent(pairOf(q), pair -> rules.label(texts.text(pair.a), texts.text(pair.b)));
    }

    private static Pair pairOf(NumberedQuestion q) {
        return new Pair(Math.min(q.a(), q.b()), Math.max(q.a(), q.b()));
    }
}
