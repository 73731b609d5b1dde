package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.QuestionGroup;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.text.Differences;
import org.jspecify.annotations.Nullable;

/**
 * Numbers outside questions, and gathers their pairs into groups. A question joins its two pairs, and a group is all
 * that is so joined. In a set that asks each pair of a relation against the others, a group is that relation. Pairs are
 * never joined across named groups, and each of those gets a cluster number of its own, below 0.
 */
final class QuestionGrouper {
    private record Pair(@Nullable String name, @Nullable Integer cluster, int first, int second) {
        Pair mirrored() {
            return new Pair(name, cluster, /* first= */ second, /* second= */ first);
        }
    }

    private final TextNumbering texts;
    private final Map<Pair, Integer> numbers = new LinkedHashMap<>();
    private final DisjointSets directed = new DisjointSets();
    private final DisjointSets undirected = new DisjointSets();

    private QuestionGrouper(TextNumbering texts) {
        this.texts = texts;
    }

    static List<NumberedQuestion> of(List<ListedQuestion> listed, TextNumbering texts, Differences differences) {
        return new QuestionGrouper(texts).numbered(listed, differences);
    }

    private List<NumberedQuestion> numbered(List<ListedQuestion> listed, Differences differences) {
        IntList firstPairs = new IntArrayList();
        for (ListedQuestion q : listed) {
            int ab = numberOf(new Pair(q.group(), q.cluster(), texts.of(q.a()), texts.of(q.b())));
            int cd = numberOf(new Pair(
                    q.group(),
                    q.cluster(),
                    texts.of(q.c()),
                    texts.of(q.answers().get(0))));
            directed.join(ab, cd);
            undirected.join(ab, cd);
            firstPairs.add(ab);
        }
        Map<Integer, QuestionGroup> groups = groups(differences);
        List<NumberedQuestion> questions = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            ListedQuestion q = listed.get(i);
            QuestionGroup group = Objects.requireNonNull(groups.get(directed.root(firstPairs.getInt(i))));
            IntList answers = texts.distinct(q.answers());
            questions.add(new NumberedQuestion(
                    texts.of(q.a()),
                    texts.of(q.b()),
                    texts.of(q.c()),
                    answers,
                    group,
                    texts.distinct(q.neighbours()),
                    texts.distinct(q.reorderings())));
        }
        return questions;
    }

    private Map<Integer, QuestionGroup> groups(Differences differences) {
        Map<Integer, Integer> firstOfCluster = new HashMap<>();
        numbers.forEach((pair, number) -> {
            undirected.join(number, numbers.getOrDefault(pair.mirrored(), number));
            if (pair.cluster != null) {
                undirected.join(number, firstOfCluster.computeIfAbsent(pair.cluster, unused -> number));
            }
        });
        Map<String, Integer> named = new HashMap<>();
        Map<Integer, String> edits = new HashMap<>();
        Map<Integer, QuestionGroup> groups = new HashMap<>();
        numbers.forEach((pair, number) -> {
            int cluster = undirected.root(number);
            String edit = edits.computeIfAbsent(
                    cluster,
                    unused -> differences
                            .edit(texts.text(pair.first), texts.text(pair.second))
                            .label());
            int unit = pair.name == null ? cluster : named.computeIfAbsent(pair.name, unused -> -1 - named.size());
            QuestionGroup group = groups.computeIfAbsent(
                    directed.root(number), unused -> new QuestionGroup(unit, edit, new IntArrayList()));
            group.pairs.addAll(IntList.of(pair.first, pair.second));
        });
        return groups;
    }

    private int numberOf(Pair pair) {
        return numbers.computeIfAbsent(pair, unused -> numbers.size());
    }

    /** Disjoint sets of numbers, with path halving. */
    private static final class DisjointSets {
        private final IntList parents = new IntArrayList();

        void join(int x, int y) {
            int first = root(x);
            int second = root(y);
            parents.set(Math.max(first, second), Math.min(first, second));
        }

        int root(int member) {
            while (parents.size() <= member) {
                parents.add(parents.size());
            }
            int x = member;
            while (parents.getInt(x) != x) {
                parents.set(x, parents.getInt(parents.getInt(x)));
                x = parents.getInt(x);
            }
            return x;
        }
    }
}
