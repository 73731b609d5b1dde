package org.analogyindex.indexer.internal.subword;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.internal.tokens.SubwordModel.Piece;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubwordTrainerTest {
    private static List<String> words(long seed, int count, int firstLetter, int letters, int longest) {
        Random random = new Random(seed);
        List<String> words = new ArrayList<>();
        while (words.size() < count) {
            int[] points = IntStream.range(0, 1 + random.nextInt(longest))
                    .map(i -> firstLetter + random.nextInt(1 + random.nextInt(letters)))
                    .toArray();
            words.add(new String(points, 0, points.length));
        }
        return words;
    }

    @ParameterizedTest
    @ValueSource(strings = {"BPE", "UNIGRAM"})
    void aSmallCorpusGivesASmallerVocabulary(Scheme scheme) {
        SubwordModel model = SubwordModel.read(SubwordTrainer.train(scheme, TestData.BASE, 1000));
        assertThat(model.scheme()).isEqualTo(scheme);
        assertThat(model.vocabulary()).isBetween(15, 50);
        assertThat(SubwordModel.read(SubwordTrainer.train(scheme, List.of(), 1000))
                        .vocabulary())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"BPE", "UNIGRAM"})
    void moreCharactersThanPiecesLosesNoText(Scheme scheme) {
        List<String> corpus = new ArrayList<>(words(1, 3000, 0x4E00, 600, 20));
        corpus.addAll(List.of("hi 😀😁", "a\0b", "語".repeat(4096)));
        byte[] file = SubwordTrainer.train(scheme, corpus, 100);
        assertThat(SubwordModel.read(file).vocabulary()).isEqualTo(100);
        assertThat(SubwordModel.read(file).pieces())
                .filteredOn(piece -> piece.text().length() > 1)
                .hasSize(49);
        Tokenizer tokenizer = Tokenizer.of(scheme, false, file);
        for (String sentence : corpus) {
            assertThat(String.join("", tokenizer.tokens(sentence))).isEqualTo("▁" + sentence.replace(' ', '▁'));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"BPE", "UNIGRAM"})
    void theSameCorpusGivesTheSameBytes(Scheme scheme) {
        List<String> corpus = words(2, 2000, 'a', 9, 9);
        assertThat(SubwordTrainer.train(scheme, corpus, 200)).isEqualTo(SubwordTrainer.train(scheme, corpus, 200));
    }

    @Test
    void aLargeCorpusIsSampledFromEndToEnd() {
        List<String> corpus = IntStream.range(0, 100_000)
                .mapToObj(i -> (i < 50_000 ? "a" : "b").repeat(100))
                .toList();
        assertThat(WordSample.count(corpus, 1000).values())
                .hasSize(2)
                .allSatisfy(word -> assertThat(word.frequency).isCloseTo(20_000, within(500)));
    }

    @Test
    void refusesAVocabularyOutOfRange() {
        assertThatThrownBy(() -> SubwordTrainer.train(Scheme.BPE, TestData.BASE, 3))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'vocab'");
    }

    @Test
    void mergesAreThoseOfRecountingEveryPairEachTime() {
        for (int seed = 0; seed < 20; seed++) {
            List<String> corpus = words(seed, 100, 'a', 4, 10);
            List<String> merges = SubwordModel.read(SubwordTrainer.train(Scheme.BPE, corpus, 1000)).pieces().stream()
                    .map(Piece::text)
                    .filter(text -> text.length() > 1)
                    .toList();
            assertThat(merges).isEqualTo(obviousMerges(corpus));
        }
    }

    private static List<String> obviousMerges(List<String> corpus) {
        List<List<String>> words = corpus.stream()
                .<List<String>>map(word -> new ArrayList<>(List.of(("▁" + word).split(""))))
                .toList();
        List<String> merges = new ArrayList<>();
        while (true) {
            Map<String, Integer> counts = new HashMap<>();
            for (List<String> word : words) {
                for (int i = 1; i < word.size(); i++) {
                    counts.merge(word.get(i - 1) + word.get(i), 1, Integer::sum);
                }
            }
            if (counts.isEmpty()) {
                return merges;
            }
            String best = counts.keySet().stream()
                    .min(Comparator.<String>comparingInt(pair -> -counts.get(pair))
                            .thenComparing(String::length)
                            .thenComparing(Comparator.naturalOrder()))
                    .orElseThrow();
            merges.add(best);
            for (List<String> word : words) {
                for (int i = 1; i < word.size(); i++) {
                    if (best.equals(word.get(i - 1) + word.get(i))) {
                        word.set(i - 1, best);
                        word.remove(i);
                    }
                }
            }
        }
    }

    @Test
    void expectedCountsAreThoseOfListingEveryCut() {
        List<String> corpus = words(3, 200, 'a', 3, 8);
        WordChunks chunks = WordChunks.of(WordSample.count(corpus, 1000), 1000);
        SubstringTrie substrings = new SubstringTrie(chunks);
        SubstringTrie.Node[] seeds = substrings.seeds(60);
        List<String> texts = IntStream.range(0, seeds.length)
                .mapToObj(piece -> piece < chunks.alphabet.length
                        ? Character.toString(chunks.alphabet[piece])
                        : chunks.text(seeds[piece].place(), seeds[piece].length()))
                .toList();
        double[] probabilities = new Random(3).doubles(seeds.length).toArray();
        double[] expected = new double[seeds.length];
        for (String word : corpus) {
            double[] weighted = new double[seeds.length];
            double total = allCuts("▁" + word, 1, texts, probabilities, weighted);
            for (int piece = 0; piece < seeds.length; piece++) {
                expected[piece] += weighted[piece] / total;
            }
        }
        assertThat(new SegmentationLattice(chunks, substrings, seeds).expectedCounts(probabilities))
                .hasSize(60)
                .containsExactly(expected, within(1e-9));
    }

    /** The total probability of the cuts that end in a cut of {@code rest}; adds each one's to its pieces. */
    private static double allCuts(
            String rest, double sofar, List<String> texts, double[] probabilities, double[] weighted) {
        double total = rest.isEmpty() ? sofar : 0;
        for (int piece = 0; piece < texts.size(); piece++) {
            if (rest.startsWith(texts.get(piece))) {
                String after = rest.substring(texts.get(piece).length());
                double through = allCuts(after, sofar * probabilities[piece], texts, probabilities, weighted);
                weighted[piece] += through;
                total += through;
            }
        }
        return total;
    }
}
