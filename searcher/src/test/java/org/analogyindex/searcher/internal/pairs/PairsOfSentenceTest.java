package org.analogyindex.searcher.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.MinimalPair;
import org.junit.jupiter.api.Test;

class PairsOfSentenceTest {
    private static final List<String> WORDS = List.of("a", "b", "c", "d", "e", "f", "g");

    @Test
    void findsWhatALoopDoesForSentencesOfEveryLengthAllOverALargeIndex() throws IOException {
        Random random = new Random(1);
        List<String> sentences = Stream.generate(() -> String.join(
                        " ",
                        random.ints(1 + random.nextInt(12), 0, WORDS.size())
                                .mapToObj(WORDS::get)
                                .toList()))
                .distinct()
                .limit(200)
                .toList();
        List<String> lines = new ArrayList<>(sentences);
        IntStream.range(0, 20_000).forEach(i -> lines.add("v%d w%<d x%<d y%<d z%<d".formatted(i)));
        Collections.shuffle(lines, random);
        try (AnalogyIndex index = TestIndex.of(lines, BuildOptions.DEFAULT)) {
            for (String sentence : sentences) {
                assertThat(index.pairs(EditQuery.ANY.withSentence(sentence)).stream()
                                .map(MinimalPair::b))
                        .as(sentence)
                        .containsExactlyInAnyOrderElementsOf(sentences.stream()
                                .filter(other -> !other.equals(sentence) && tokensApart(sentence, other) <= 4)
                                .toList());
            }
        }
    }

    private static int tokensApart(String x, String y) {
        return WORDS.stream()
                .mapToInt(word -> Math.abs(Collections.frequency(List.of(x.split(" ", -1)), word)
                        - Collections.frequency(List.of(y.split(" ", -1)), word)))
                .sum();
    }
}
