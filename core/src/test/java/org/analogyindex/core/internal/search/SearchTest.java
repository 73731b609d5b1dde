package org.analogyindex.core.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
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
            Outcome expected = obvious(corpus);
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

    private static Outcome search(List<List<String>> corpus, Method method, int bits, int threads, int grain) {
        Vocabulary vocabulary = new Vocabulary();
        int[][] sentences = corpus.stream().map(vocabulary::ids).toArray(int[][]::new);
        long[] weights = new long[vocabulary.size()];
        Arrays.setAll(weights, id -> new Signature(bits).weight(vocabulary.text(id)));
        SearchResults findings =
                Search.plan(sentences, weights, method, grain, threads).run(threads, Progress.NONE);
        Set<String> sides = new TreeSet<>();
        for (long pair : findings.shortSides()) {
            assertThat(sides.add(side(SearchResults.lower(pair), SearchResults.higher(pair))))
                    .isTrue();
        }
        List<Long> shares = IntStream.range(0, corpus.size())
                .mapToObj(findings::analogiesOf)
                .toList();
        return new Outcome(findings.analogies(), shares, sides);
    }

    private static Outcome obvious(List<List<String>> corpus) {
        List<int[]> analogies = Obvious.analogies(corpus);
        long[] shares = new long[corpus.size()];
        Set<String> sides = new TreeSet<>();
        for (int[] x : analogies) {
            Arrays.stream(x).distinct().forEach(sentence -> shares[sentence]++);
            int ab = Obvious.distance(corpus.get(x[0]), corpus.get(x[1]));
            int ac = Obvious.distance(corpus.get(x[0]), corpus.get(x[2]));
            if (ab <= ac) {
                sides.addAll(List.of(side(x[0], x[1]), side(x[2], x[3])));
            }
            if (ac <= ab) {
                sides.addAll(List.of(side(x[0], x[2]), side(x[1], x[3])));
            }
        }
        return new Outcome(analogies.size(), Arrays.stream(shares).boxed().toList(), sides);
    }

    private static String side(int x, int y) {
        return Math.min(x, y) + ":" + Math.max(x, y);
    }
}
