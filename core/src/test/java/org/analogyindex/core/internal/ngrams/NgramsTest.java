package org.analogyindex.core.internal.ngrams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.junit.jupiter.api.Test;

class NgramsTest {
    private static final String EDGE = "";

    @Test
    void countsEqualThoseOfAMap() {
        for (int types : new int[] {5, 2000}) {
            List<List<String>> sentences = random(3000, 8, types);
            Ngrams ngrams = Ngrams.of(sentences);
            int order = ngrams.count(Ngrams.ORDER);
            assertThat(order).isEqualTo(types == 5 ? 5 : 3);

            Map<List<String>, Integer> expected = new HashMap<>();
            for (List<String> sentence : sentences) {
                List<String> padded = new ArrayList<>(sentence);
                padded.add(0, EDGE);
                padded.add(EDGE);
                for (int end = 2; end <= padded.size(); end++) {
                    for (int start = Math.max(0, end - order); start <= end; start++) {
                        expected.merge(padded.subList(start, end), 1, Integer::sum);
                    }
                }
            }
            long wrong = expected.entrySet().stream()
                    .filter(entry ->
                            Math.abs(ngrams.count(hash(entry.getKey())) - entry.getValue()) > 0.07 * entry.getValue())
                    .count();
            assertThat(wrong).as("fingerprints that clash").isLessThan(expected.size() / 2000 + 1);
            assertThat(ngrams.count(hash(List.of("never", "seen")))).isZero();
        }
    }

    @Test
    void aCountSurvivesAsOneByte() {
        for (int count = 1; count < 1 << 24; count += 1 + count / 50) {
            assertThat(Ngrams.encode(count)).isBetween(1, 255);
            assertThat(Ngrams.decode(Ngrams.encode(count))).isCloseTo(count, withinPercentage(count < 16 ? 0 : 7));
        }
    }

    @Test
    void aFewLongSentencesKeepTheirCommonestNgramsInSmallBuckets() {
        List<List<String>> sentences = random(2, 4000, 26);
        assertThat(counter(sentences).bucket(0)).hasSizeLessThan(1000);
        Ngrams ngrams = Ngrams.of(sentences);
        assertThat(ngrams.count(Ngrams.ORDER)).isEqualTo(5);
        assertThat(ngrams.count(hash(List.of("t0")))).isPositive();
    }

    private static List<List<String>> random(int sentences, int longest, int types) {
        Random random = new Random(6);
        return IntStream.range(0, sentences)
                .mapToObj(i -> random.ints(1 + random.nextInt(longest), 0, types)
                        .mapToObj(token -> "t" + token)
                        .toList())
                .toList();
    }

    private static long hash(List<String> ngram) {
        long hash = Ngrams.EMPTY;
        for (int at = ngram.size() - 1; at >= 0; at--) {
            String token = ngram.get(at);
            hash = Ngrams.prepend(hash, token.equals(EDGE) ? Ngrams.BOUNDARY : Signature.FULL.weight(token));
        }
        return hash;
    }

    private static NgramCounter counter(List<List<String>> sentences) {
        Vocabulary ids = new Vocabulary();
        int[][] tokens = sentences.stream().map(ids::ids).toArray(int[][]::new);
        return new NgramCounter(
                tokens,
                IntStream.range(0, ids.size())
                        .mapToLong(id -> Signature.FULL.weight(ids.text(id)))
                        .toArray());
    }
}
