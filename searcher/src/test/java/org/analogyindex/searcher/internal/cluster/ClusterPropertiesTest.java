package org.analogyindex.searcher.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.pairs.CountDifference;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each kind of listing against the definitions, on corpora that are rich in anagrams and in ties. */
class ClusterPropertiesTest {
    private record Pair(int a, int b) {
        Pair mirrored() {
            return new Pair(b, a);
        }
    }

    /** An analogy, seen from one of its ratios. */
    private record Edge(Pair x, Pair y) {}

    /** What the definition says of a corpus. Each set holds every form of its members. */
    private static final class Truth {
        final List<List<String>> sentences;
        final Set<Edge> edges = new HashSet<>();
        final Set<Edge> shortEdges = new HashSet<>();

        final IntUnaryOperator ranks;

        Truth(List<List<String>> sentences, AnalogyIndex index) {
            ranks = StoredIndex.of(index).store().fields().ratios()::rankOf;
            this.sentences = sentences;
            for (int[] q : Obvious.analogies(sentences)) {
                add(q[0], q[1], q[2], q[3]);
                add(q[0], q[2], q[1], q[3]);
            }
        }

        private void add(int a, int b, int c, int d) {
            List<Edge> forms = forms(new Pair(a, b), new Pair(c, d));
            edges.addAll(forms);
            int within = Obvious.distance(sentences.get(a), sentences.get(b));
            if (ListedForm.inIndex(within, Obvious.distance(sentences.get(a), sentences.get(c)), a, b, c, d, ranks)) {
                shortEdges.addAll(forms);
            }
        }

        CountDifference difference(Pair pair) {
            return CountDifference.of(sentences.get(pair.a()), sentences.get(pair.b()));
        }

        /** The clusters are cliques that no pair of the pool extends, come once, and hold the required edges. */
        void check(List<List<Pair>> clusters, Set<Edge> pool, Stream<Edge> required) {
            Set<Pair> pairs = pool.stream().map(Edge::x).collect(Collectors.toSet());
            Set<Edge> held = new HashSet<>();
            Set<Set<Pair>> seen = new HashSet<>();
            for (List<Pair> cluster : clusters) {
                assertThat(cluster.size()).isGreaterThan(1);
                assertThat(pairs.containsAll(cluster)).isTrue();
                for (int i = 0; i < cluster.size(); i++) {
                    for (int j = 0; j < i; j++) {
                        held.addAll(forms(cluster.get(i), cluster.get(j)));
                    }
                }
                assertThat(pairs).noneMatch(p -> cluster.stream().allMatch(q -> edges.contains(new Edge(p, q))));
                assertThat(seen.add(Set.copyOf(cluster))).isTrue();
                seen.add(cluster.stream().map(Pair::mirrored).collect(Collectors.toSet()));
            }
            assertThat(held.stream().filter(edge -> !edges.contains(edge))).isEmpty();
            assertThat(required.filter(edge -> !held.contains(edge))).isEmpty();
        }

        private static List<Edge> forms(Pair x, Pair y) {
            return List.of(
                    new Edge(x, y),
                    new Edge(y, x),
                    new Edge(x.mirrored(), y.mirrored()),
                    new Edge(y.mirrored(), x.mirrored()));
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, 48);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void clustersAreMaximalAndHoldEveryAnalogy(long seed) {
        List<String> lines = RandomCorpora.lines(seed, " ");
        AnalogyIndex index = TestIndex.seeded(lines, Scheme.SPACE, seed);
        Truth truth = new Truth(RandomCorpora.of(seed), index);
        for (ClusterQuery query : List.of(ClusterQuery.SHORT_SIDES, ClusterQuery.ALL_RATIOS)) {
            Set<Edge> edges = query.allRatios() ? truth.edges : truth.shortEdges;
            List<List<Pair>> all = list(index, query, AllRatioClasses.MEMORY_INTS);
            truth.check(all, edges, edges.stream());
            assertThat(list(index, query, 20)).as("spilt to disk").isEqualTo(all);
            assertThat(list(index, query.withSizes(3, 4), 20))
                    .isEqualTo(all.stream()
                            .filter(cluster -> cluster.size() == 3 || cluster.size() == 4)
                            .toList());
            for (int id = 0; id < lines.size(); id += 3) {
                int focus = id;
                List<List<Pair>> focused = list(index, query.withFocus(lines.get(focus)), 20);
                truth.check(
                        focused, edges, edges.stream().filter(edge -> edge.x().a() == focus));
                assertThat(focused)
                        .allMatch(c -> c.get(0).a() == focus || c.get(0).b() == focus);
            }
            if (seed % 3 != 0) {
                assertThat(index.clusters(query, Progress.NONE).map(Cluster::classSize))
                        .isSortedAccordingTo(Comparator.reverseOrder());
            }
        }
        truth.edges.stream().map(edge -> truth.difference(edge.x())).distinct().forEach(difference -> {
            String edit = difference.isZero()
                    ? "reordering"
                    : String.join(" ", difference.removed()) + ">" + String.join(" ", difference.added());
            List<List<Pair>> clusters = list(index, ClusterQuery.SHORT_SIDES.withEdit(edit), 20);
            truth.check(
                    clusters,
                    truth.edges,
                    truth.edges.stream()
                            .filter(edge -> truth.difference(edge.x()).equals(difference)));
            assertThat(clusters).allMatch(c -> truth.difference(c.get(0)).equals(difference));
        });
    }

    /** Inserting one word at any place gives a class of several hundred pairs, of which many disagree. */
    @Test
    void aLargeClassThatIsNoClusterIsCovered() {
        Random random = new Random(1);
        Set<String> lines = new LinkedHashSet<>();
        while (lines.size() < 400) {
            StringBuilder text = new StringBuilder();
            random.ints(6, 'a', 'h').forEach(text::appendCodePoint);
            lines.add(text.toString());
            lines.add(text.insert(random.nextInt(7), 'x').toString());
        }
        List<List<String>> tokens = lines.stream()
                .map(line -> line.chars().mapToObj(Character::toString).toList())
                .toList();
        AnalogyIndex index = TestIndex.of(List.copyOf(lines), Scheme.CHAR);
        List<List<Pair>> clusters = list(index, ClusterQuery.SHORT_SIDES.withEdit(">x"), 20);
        List<Pair> pairs = clusters.stream().flatMap(List::stream).distinct().toList();
        assertThat(pairs).hasSizeGreaterThan(199);
        Set<Edge> edges = new HashSet<>();
        for (Pair x : pairs) {
            pairs.stream()
                    .filter(y ->
                            Obvious.holds(tokens.get(x.a()), tokens.get(x.b()), tokens.get(y.a()), tokens.get(y.b())))
                    .forEach(y -> edges.add(new Edge(x, y)));
        }
        Set<Edge> held = new HashSet<>();
        for (List<Pair> cluster : clusters) {
            cluster.forEach(x -> cluster.stream().filter(y -> !y.equals(x)).forEach(y -> held.add(new Edge(x, y))));
            assertThat(pairs).noneMatch(p -> cluster.stream().allMatch(q -> edges.contains(new Edge(p, q))));
        }
        assertThat(held.equals(edges)).isTrue();
    }

    private static List<List<Pair>> list(AnalogyIndex index, ClusterQuery query, int memoryInts) {
        List<List<Pair>> clusters = new ArrayList<>();
        try (ClusterCursor walk = new ClusterCursor(StoredIndex.of(index).ids(), query, Progress.NONE, memoryInts)) {
            while (walk.next()) {
                clusters.add(IntStream.range(0, walk.size())
                        .mapToObj(i -> new Pair(walk.first(i), walk.second(i)))
                        .toList());
            }
        }
        return clusters;
    }
}
