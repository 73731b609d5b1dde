package org.analogyindex.core.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.core.internal.search.Search.Method;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;

class SearchTest {
    private record Outcome(long analogies, List<Long> shares, Set<String> shortSides) {}

    @Test
    void bothMethodsAgreeWithTheDefinitionWhateverTheThreadsPartsAndSignatureWidth() {
        long[] analogiesByKind = new long[4];
        for (int seed = 0; seed < 160; seed++) {
            List<List<String>> corpus = RandomCorpora.of(seed);
            Outcome expected = obvious(corpus, Obvious.analogies(corpus));
            analogiesByKind[seed % 4] += expected.analogies();
            for (Method method : Method.values()) {
                for (int bits : new int[] {64, 3}) {
                    assertThat(search(corpus, method, bits, 1 + seed % 3, 1 + seed % 7 * 5))
                            .as("seed %d, %s, %d bits", seed, method, bits)
                            .isEqualTo(expected);
                }
            }
        }
        assertThat(Arrays.stream(analogiesByKind).min().orElseThrow()).isGreaterThan(20);
    }

    @Test
    void methodsAgreeOnACorpusOfManyPartitionsAndColumnWords() {
        List<List<String>> corpus = IntStream.range(0, 120)
                .filter(seed -> seed % 4 == 2 || seed % 8 == 1)
                .mapToObj(RandomCorpora::of)
                .flatMap(List::stream)
                .distinct()
                .toList();
        Outcome dense = search(corpus, Method.DENSE, 64, 1, 1);
        assertThat(dense.analogies()).isGreaterThan(1000);
        assertThat(search(corpus, Method.DENSE, 64, 4, 50)).isEqualTo(dense);
        assertThat(search(corpus, Method.DENSE, 10, 2, 7)).isEqualTo(dense);
        assertThat(search(corpus, Method.SPARSE, 64, 1, 1)).isEqualTo(dense);
        assertThat(search(corpus, Method.SPARSE, 10, 4, 500)).isEqualTo(dense);
    }

    /** Enough letter strings for many partitions, lanes of thousands of keys, and cells of many rows. */
    @Test
    void methodsAgreeOnThousandsOfWords() {
        Random random = new Random(1);
        List<List<String>> corpus = Stream.generate(() -> random.doubles(3 + random.nextInt(8))
                        .mapToObj(x -> "l" + (int) (x * x * 26))
                        .toList())
                .limit(1000)
                .flatMap(stem -> Stream.of("l0", "l9", "l20", "l25")
                        .filter(ending -> random.nextBoolean())
                        .map(ending ->
                                Stream.concat(stem.stream(), Stream.of(ending)).toList()))
                .distinct()
                .toList();
        Outcome sparse = search(corpus, Method.SPARSE, 64, 2, 8);
        assertThat(sparse.analogies()).isGreaterThan(10_000);
        assertThat(search(corpus, Method.DENSE, 64, 2, 8)).isEqualTo(sparse);
    }

    @Test
    void aFilterHasEveryKeyThatWasAddedAndFewOthers() {
        KeyFilter filter = new KeyFilter();
        for (int count : new int[] {1, 1000, 200_000, 1000}) {
            Random random = new Random(count);
            int[] keys = random.ints(count).toArray();
            filter.reset(count);
            assertThat(Arrays.stream(keys)
                            .filter(key -> KeyFilter.add(filter.words, key))
                            .count())
                    .isLessThanOrEqualTo(count / 100);
            assertThat(Arrays.stream(keys).allMatch(key -> KeyFilter.has(filter.words, key)))
                    .isTrue();
            assertThat(Arrays.stream(keys).allMatch(key -> KeyFilter.add(filter.words, key)))
                    .isTrue();
            assertThat(random.ints(100_000)
                            .filter(key -> KeyFilter.has(filter.words, key))
                            .count())
                    .isLessThan(1000);
        }
    }

    /** Classes large enough for batches, with renamings that are near each other, far apart, or no renamings at all. */
    @Test
    void shortcutsInLargeClassesAgreeWithTheDefinition() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            Set<List<String>> corpus = new LinkedHashSet<>();
            while (corpus.size() < 220) {
                List<String> sentence = new ArrayList<>();
                random.ints(1 + random.nextInt(seed == 5 ? 40 : 4), 0, seed < 2 ? 90 : 12)
                        .forEach(word -> sentence.add("w" + word));
                int at = random.nextInt(sentence.size() + 1);
                if (seed % 3 == 1 && random.nextInt(30) == 0) {
                    sentence.add("mary");
                }
                sentence.add(at, "tom");
                corpus.add(List.copyOf(sentence));
                if (seed % 3 == 2) {
                    sentence.add(at, "mary");
                } else {
                    sentence.set(at, "mary");
                }
                corpus.add(List.copyOf(sentence));
            }
            List<List<String>> sentences = List.copyOf(corpus);
            Outcome expected = obvious(sentences, byUnions(sentences));
            assertThat(expected.analogies()).isGreaterThan(1000);
            for (Method method : Method.values()) {
                assertThat(search(sentences, method, 64, 1, 1))
                        .as("seed %d, %s", seed, method)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aTieIsStoredUnderTheEditOfTheCommonerWords() {
        assertThat(search(rooms(50), null, 64, 1, 4).shortSides()).hasSize(50).contains("0:1", "98:99");
    }

    @Test
    void aSampleEstimatesAnalogiesAndShortSidesWithinAFactorOfTwo() {
        List<List<String>> numbers = IntStream.range(1, 400)
                .mapToObj(i -> List.of(("" + i).split("")))
                .toList();
        List<List<String>> grid = IntStream.range(0, 12 * 12 * 5)
                .mapToObj(i -> List.of("a" + i % 12, "b" + i / 12 % 12, "c" + i / 144))
                .toList();
        for (List<List<String>> corpus : List.of(rooms(500), numbers, grid)) {
            TokenBags bags = bags(corpus, 64, 1);
            Search search = Search.plan(bags, null, 8);
            SearchEstimate estimate = new SearchSample(bags).draw(3000).estimate(search);
            SearchResults truth = search.run(1, Progress.NONE);
            assertThat(estimate.analogies() / truth.analogies()).isBetween(0.5, 2.0);
            assertThat(estimate.shortSides() / truth.shortSides().length).isBetween(0.5, 2.0);
            assertThat(Obvious.analogies(estimate.example().stream()
                            .distinct()
                            .map(corpus::get)
                            .toList()))
                    .isNotEmpty();
        }
    }

    private static List<List<String>> rooms(int count) {
        return IntStream.range(0, 2 * count)
                .mapToObj(i -> List.of("room", "" + i / 2, i % 2 == 0 ? "free" : "booked"))
                .toList();
    }

    private static Search plan(List<List<String>> corpus, Method method, int bits, int threads, int grain) {
        return Search.plan(bags(corpus, bits, threads), method, grain);
    }

    private static TokenBags bags(List<List<String>> corpus, int bits, int threads) {
        Vocabulary vocabulary = new Vocabulary();
        int[][] sentences = corpus.stream().map(vocabulary::ids).toArray(int[][]::new);
        long[] weights = new long[vocabulary.size()];
        Arrays.setAll(weights, id -> new Signature(bits).weight(vocabulary.text(id)));
        return new TokenBags(sentences, weights, threads);
    }

    private static Outcome search(List<List<String>> corpus, Method method, int bits, int threads, int grain) {
        SearchResults findings = plan(corpus, method, bits, threads, grain).run(threads, Progress.NONE);
        Set<String> sides = new TreeSet<>();
        for (long pair : findings.shortSides()) {
            int x = MeasuredPair.first(pair);
            int y = MeasuredPair.second(pair);
            assertThat(sides.add(side(x, y))).isTrue();
            assertThat(MeasuredPair.distance(pair))
                    .isEqualTo(Math.min(MeasuredPair.FAR, Distance.between(corpus.get(x), corpus.get(y))));
        }
        List<Long> shares =
                Arrays.stream(findings.analogiesBySentence()).boxed().toList();
        return new Outcome(findings.analogies(), shares, sides);
    }

    private static Outcome obvious(List<List<String>> corpus, List<int[]> analogies) {
        int[] ranks = plan(corpus, null, 64, 1, 1).ranks();
        long[] shares = new long[corpus.size()];
        Set<String> sides = new TreeSet<>();
        for (int[] x : analogies) {
            Arrays.stream(x).distinct().forEach(sentence -> shares[sentence]++);
            int ab = Obvious.distance(corpus.get(x[0]), corpus.get(x[1]));
            int ac = Obvious.distance(corpus.get(x[0]), corpus.get(x[2]));
            if (ListedForm.inIndex(ab, ac, x[0], x[1], x[2], x[3], id -> ranks[id])) {
                sides.addAll(List.of(side(x[0], x[1]), side(x[2], x[3])));
            }
            if (ListedForm.inIndex(ac, ab, x[0], x[2], x[1], x[3], id -> ranks[id])) {
                sides.addAll(List.of(side(x[0], x[2]), side(x[1], x[3])));
            }
        }
        return new Outcome(analogies.size(), Arrays.stream(shares).boxed().toList(), sides);
    }

    /** For corpora too large for a four-deep loop: tries A and D with every B and C that hold the same tokens. */
    private static List<int[]> byUnions(List<List<String>> corpus) {
        Map<List<String>, List<int[]>> unions = new HashMap<>();
        List<int[]> analogies = new ArrayList<>();
        for (int a = 0; a < corpus.size(); a++) {
            for (int d = a; d < corpus.size(); d++) {
                List<String> union = Stream.concat(corpus.get(a).stream(), corpus.get(d).stream())
                        .sorted()
                        .toList();
                List<int[]> earlier = unions.computeIfAbsent(union, key -> new ArrayList<>());
                for (int[] means : earlier) {
                    if (Obvious.holds(corpus.get(a), corpus.get(means[0]), corpus.get(means[1]), corpus.get(d))) {
                        analogies.add(new int[] {a, means[0], means[1], d});
                    }
                }
                earlier.add(new int[] {a, d});
            }
        }
        return analogies;
    }

    private static String side(int x, int y) {
        return Math.min(x, y) + ":" + Math.max(x, y);
    }
}
