package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.analogyindex.core.internal.DisjointSets;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.text.Differences;
import org.jspecify.annotations.Nullable;

/**
 * Numbers and labels outside questions, and gathers their pairs into groups. A question joins its two pairs, and a group is all
 * that is so joined. In a set that asks each pair of a relation against the others, a group is that relation. Pairs are
 * never joined across named groups, and each of those gets a cluster number of its own, below 0.
 */
final class QuestionGrouper {
    private record Pair(@Nullable String name, @Nullable Integer cluster, int first, int second) {
        Pair mirrored() {
            return new Pair(name, cluster, /* first= */ second, /* second= */ first);
        }
    }

    /** Pairs that are joined, in one direction, with the unit and the edit that both directions share. */
    private record Group(int unit, String edit, IntList pairs) {}

    private final TextNumbering texts;
    private final Phenomena rules;
    private final boolean relabel;
    private final Differences differences;
    private final Long2ObjectMap<String> editOfPair = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Supplier<String>> phenomenonOfPair = new Long2ObjectOpenHashMap<>();
    private final Map<Pair, Integer> numbers = new LinkedHashMap<>();
    private final DisjointSets directed = new DisjointSets();
    private final DisjointSets undirected = new DisjointSets();

    /** With {@code relabel}, the rules decide even where a question names its phenomenon. */
    QuestionGrouper(TextNumbering texts, Phenomena rules, boolean relabel) {
        this.texts = texts;
        this.rules = rules;
        this.relabel = relabel;
        differences = new Differences(texts.tokenizer());
    }

    List<NumberedQuestion> number(List<ListedQuestion> listed) {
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
        Map<Integer, Group> groups = groups();
        List<NumberedQuestion> questions = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            ListedQuestion q = listed.get(i);
            Group group = Objects.requireNonNull(groups.get(directed.root(firstPairs.getInt(i))));
            int a = texts.of(q.a());
            int b = texts.of(q.b());
            // What a triplet tests lies between its anchor and its negative.
            boolean triplet = a == b && a == texts.of(q.c()) && q.neighbours().size() == 1;
            questions.add(new NumberedQuestion(
                    a,
                    b,
                    texts.of(q.c()),
                    texts.distinct(q.answers()),
                    texts.distinct(q.neighbours()),
                    texts.distinct(q.reorderings()),
                    group.pairs,
                    labels(q, a, triplet ? texts.of(q.neighbours().get(0)) : b, group)));
        }
        return questions;
    }

    /** The pairs of a named group, or of multiple choice, may have nothing in common but their meaning, so each has its own edit. */
    private NumberedQuestion.Labels labels(ListedQuestion q, int a, int b, Group group) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        long pair = IntPair.of(low, high);
        String edit =
                q.cluster() != null || (q.group() == null && q.neighbours().isEmpty())
                        ? group.edit
                        : editOfPair.computeIfAbsent(pair, (long unused) -> edit(a, b));
        String named = q.phenomenon();
        Supplier<String> phenomenon = relabel || named == null
                ? phenomenonOfPair.computeIfAbsent(pair, (long unused) -> label(texts.text(low), texts.text(high)))
                : () -> named;
        return new NumberedQuestion.Labels(
                group.unit,
                q.group(),
                edit,
                phenomenon,
                q.row() == null ? null : q.row().contrast());
    }

    private Supplier<String> label(String a, String b) {
        return new Lazy<>(() -> rules.label(a, b))::get;
    }

    private String edit(int first, int second) {
        return differences.edit(texts.text(first), texts.text(second)).label();
    }

    private Map<Integer, Group> groups() {
        Map<Integer, Integer> firstOfCluster = new HashMap<>();
        numbers.forEach((pair, number) -> {
            undirected.join(number, numbers.getOrDefault(pair.mirrored(), number));
            if (pair.cluster != null) {
                undirected.join(number, firstOfCluster.computeIfAbsent(pair.cluster, unused -> number));
            }
        });
        Map<String, Integer> named = new HashMap<>();
        Map<Integer, String> edits = new HashMap<>();
        Map<Integer, Group> groups = new HashMap<>();
        numbers.forEach((pair, number) -> {
            int cluster = undirected.root(number);
            String edit = edits.computeIfAbsent(cluster, unused -> edit(pair.first, pair.second));
            int unit = pair.name == null ? cluster : named.computeIfAbsent(pair.name, unused -> -1 - named.size());
            Group group =
                    groups.computeIfAbsent(directed.root(number), unused -> new Group(unit, edit, new IntArrayList()));
            group.pairs.addAll(IntList.of(pair.first, pair.second));
        });
        return groups;
    }

    private int numberOf(Pair pair) {
        return numbers.computeIfAbsent(pair, unused -> numbers.size());
    }
}
