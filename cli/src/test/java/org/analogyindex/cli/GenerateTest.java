package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.pairs.PairSearch;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.NewSentence;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest {
    private static final Path SAMPLE = Path.of("../index-data/sample/en.txt");

    /** Each line has its translation. The last has "I" with the words of the two before it. */
    private static final List<String> LINES = List.of(
            "He can swim.\tIl sait nager.",
            "I can swim.\tJe sais nager.",
            "He can read very well.\tIl sait très bien lire.",
            "I can read very well.\tJe sais très bien lire.",
            "He can dance.\tIl sait danser.",
            "He can cook and he likes it.\tIl sait cuisiner et il aime ça.",
            "I can dance, I can cook, he likes it, and you can dance.\tJe sais danser, je sais cuisiner, il aime ça, et tu sais danser.");

    @TempDir
    Path folder;

    private Path index(List<String> lines, Object... options) throws IOException {
        Path file = Files.write(folder.resolve(lines.get(0).contains("\t") ? "lines.tsv" : "lines.txt"), lines);
        Path index = folder.resolve("index");
        Run.ok(Stream.concat(Stream.of("index", file, "-i", index), Stream.of(options))
                .toArray());
        return index;
    }

    private Path english(String scheme) throws IOException {
        return index(LINES, "--column", 1, "--translation", 2, "--lexicon", "en", "--scheme", scheme);
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "morph", "char"})
    void givesTheAnalogyAndLeavesOutASwapThatBreaksATie(String scheme) throws IOException {
        assertThat(Run.ok("generate", "-i", english(scheme), "--format", "tsv").lines())
                .containsExactly("He can swim.\tI can swim.\tHe can dance.\tI can dance.\t2");
    }

    @Test
    void makesTheTranslationToo() throws IOException {
        assertThat(Run.ok("generate", "-i", english("word"), "--translated", "--format", "tsv")
                        .lines())
                .containsExactly("He can swim.\tI can swim.\tHe can dance.\tI can dance.\t2"
                        + "\tIl sait nager.\tJe sais nager.\tIl sait danser.\tJe sais danser.");
    }

    @Test
    void variesSeedsThatTheCorpusLacks() throws IOException {
        Path index = english("word");
        Path seeds = Files.write(
                folder.resolve("seeds.txt"),
                List.of("He can swim like a yeti.", "He can read to himself.", "He can swim."));
        assertThat(Run.ok("generate", "-i", index, "--from", seeds, "--format", "tsv")
                        .lines())
                .containsExactly("He can swim.\tI can swim.\tHe can swim like a yeti.\tI can swim like a yeti.\t2");
        Run.of("generate", "-i", index, "--from", seeds, "--translated").isRefusedWith("no translations");
        Run.of("generate", "-i", index, "--from", Files.createFile(folder.resolve("empty.txt")))
                .isRefusedWith("no sentence");
        Run.of("generate", "-i", index, "--attested-ngrams", 2).isRefusedWith("3");
    }

    @Test
    void aFarWordThatBelongsToTheOldOneStopsASwapInAnyLanguage() throws IOException {
        List<String> lines = new ArrayList<>(List.of("ta saw it", "ni saw it", "ta saw us", "ni saw us"));
        for (int i = 0; i < 20; i++) {
            lines.addAll(List.of("ta took ta's n" + i, "ni took ni's m" + i));
        }
        lines.addAll(List.of("ni saw the big ta's cat", "ta saw the big cat", "ta saw the big ta's"));
        assertThat(newSentences(index(lines, "--lexicon", "none")))
                .contains("ni saw the big cat")
                .doesNotContain("ni saw the big ta's");
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "morph"})
    void aNameIsNotSwappedUnderAPronounThatMayStandForIt(String scheme) throws IOException {
        List<String> lines = List.of(
                "Tom is old.",
                "Mary is old.",
                "Tom is ill.",
                "Mary is ill.",
                "Tom is here.",
                "Tom is as good as he looks.",
                "Mary is as good as it looks, he says.",
                "Mary is here, he says.");
        assertThat(newSentences(index(lines, "--lexicon", "en", "--scheme", scheme)))
                .containsExactly("Mary is here.");
    }

    @Test
    void theFirstScreenShowsOneSentenceOfEachEdit() throws IOException {
        Path index = index(Files.readAllLines(SAMPLE));
        assertThat(Run.ok("generate", "-i", index).lines())
                .hasSize(21)
                .filteredOn(line -> line.contains(" : [She] ") && !line.contains("like"))
                .hasSize(1);
        assertThat(newSentences(index, "--edit", "he>she")).hasSizeGreaterThan(1);
        assertThat(newSentences(index, "--edit", "he>she", "--per-edit", 1)).hasSize(1);
    }

    @Test
    void theShortCutOfLargeCorporaFindsThePairsOfCommonEdits() throws IOException {
        try (StoredIndex index = (StoredIndex) AnalogyIndex.open(index(Files.readAllLines(SAMPLE)))) {
            PairSearch search = new PairSearch(index.ids());
            Set<List<Integer>> all = new HashSet<>();
            Set<List<Integer>> common = new HashSet<>();
            search.forEachPair(EditQuery.ANY, 6, 2, (a, b) -> all.add(List.of(a, b)));
            search.forEachPair(EditQuery.ANY, 6, 5, (a, b) -> common.add(List.of(a, b)));
            assertThat(all).hasSizeGreaterThan(common.size()).containsAll(common);
            assertThat(index.pairs(EditQuery.of("he>she")).stream().map(pair -> List.of(pair.aId(), pair.bId())))
                    .hasSizeGreaterThan(5)
                    .allMatch(common::contains);
        }
    }

    private static List<String> newSentences(Path index, Object... options) {
        return Run.ok(Stream.concat(Stream.of("generate", "-i", index, "--format", "tsv"), Stream.of(options))
                        .toArray())
                .lines()
                .stream()
                .map(line -> line.split("\t", -1)[3])
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void withNoLexiconItGivesWhatTheDefinitionDoes(int seed) throws IOException {
        Random random = new Random(seed);
        Set<List<String>> corpus = new LinkedHashSet<>();
        while (corpus.size() < 250) {
            corpus.add(random.ints(3 + random.nextInt(3), 0, 5)
                    .mapToObj(word -> "w" + word)
                    .toList());
        }
        Path folderOfIndex =
                index(corpus.stream().map(words -> String.join(" ", words)).toList(), "--lexicon", "none");
        try (AnalogyIndex index = AnalogyIndex.open(folderOfIndex);
                Stream<NewSentence> all = index.generate(GenerateQuery.DEFAULT);
                Stream<NewSentence> ofOneEdit =
                        index.generate(GenerateQuery.DEFAULT.withEdits(EditQuery.of("w0>w1")))) {
            List<NewSentence> made = all.toList();
            assertThat(made.stream().map(NewSentence::d)).hasSizeGreaterThan(20).doesNotHaveDuplicates();
            assertThat(made).isSortedAccordingTo(Comparator.comparingInt(each -> -each.support()));
            Set<List<String>> attested =
                    corpus.stream().flatMap(GenerateTest::fourGrams).collect(Collectors.toSet());
            for (NewSentence each : made) {
                assertThat(Obvious.holds(words(each.a()), words(each.b()), words(each.c()), words(each.d())))
                        .isTrue();
                assertThat(corpus.containsAll(List.of(words(each.a()), words(each.b()), words(each.c()))))
                        .isTrue();
                assertThat(corpus.contains(words(each.d()))).isFalse();
                assertThat(fourGrams(words(each.d())).allMatch(attested::contains))
                        .isTrue();
            }
            assertThat(ofOneEdit.filter(GenerateTest::movesNoWord).map(NewSentence::d))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(withW1ForW0(corpus, attested));
        }
    }

    /** In these corpora every word stands with every other, so only the test of their rarity is needed. */
    private static Set<String> withW1ForW0(Set<List<String>> corpus, Set<List<String>> attested) {
        record Place(List<String> before, List<String> after, List<String> neighbours) {}
        List<Place> places = new ArrayList<>();
        for (List<String> sentence : corpus) {
            for (int i = 0; i < sentence.size(); i++) {
                if (sentence.get(i).equals("w0")) {
                    List<String> changed = new ArrayList<>(sentence);
                    changed.set(i, "w1");
                    places.add(new Place(
                            sentence,
                            changed,
                            List.of(
                                    marked(sentence).get(i + 2),
                                    marked(sentence).get(i + 4))));
                }
            }
        }
        List<Place> pairs =
                places.stream().filter(place -> corpus.contains(place.after)).toList();
        return places.stream()
                .filter(place ->
                        !corpus.contains(place.after) && fourGrams(place.after).allMatch(attested::contains))
                .filter(place -> !place.before.contains("w1"))
                .filter(place -> keepsItsCompany(corpus, place.before, place.neighbours.get(0)))
                .filter(place -> pairs.stream().anyMatch(pair -> pair.neighbours.equals(place.neighbours)))
                .filter(place -> pairs.stream()
                        .anyMatch(pair -> Obvious.holds(pair.before, pair.after, place.before, place.after)))
                .map(place -> String.join(" ", place.after))
                .collect(Collectors.toSet());
    }

    /** Whether no other word is over three times rarer where w1 follows the word before than where w0 does. */
    private static boolean keepsItsCompany(Set<List<String>> corpus, List<String> seed, String before) {
        List<List<String>> old = withPhrase(corpus, List.of(before, "w0"));
        List<List<String>> now = withPhrase(corpus, List.of(before, "w1"));
        List<String> others = new ArrayList<>(seed);
        others.remove("w0");
        return Math.min(old.size(), now.size()) < 20
                || others.stream()
                        .allMatch(word ->
                                (count(word, old) - 1.0) / old.size() * now.size() <= 3 * (count(word, now) + 1));
    }

    private static List<List<String>> withPhrase(Set<List<String>> corpus, List<String> phrase) {
        return corpus.stream()
                .flatMap(sentence -> fourGrams(sentence)
                        .filter(run -> run.subList(2, 4).equals(phrase))
                        .map(run -> sentence))
                .toList();
    }

    private static long count(String word, List<List<String>> sentences) {
        return sentences.stream().flatMap(List::stream).filter(word::equals).count();
    }

    private static boolean movesNoWord(NewSentence made) {
        return made.a().replace("w0", "w1").equals(made.b().replace("w0", "w1"));
    }

    private static List<String> words(String sentence) {
        return List.of(sentence.split(" ", -1));
    }

    private static List<String> marked(List<String> words) {
        return words("# # # " + String.join(" ", words) + " # # #");
    }

    private static Stream<List<String>> fourGrams(List<String> words) {
        List<String> marked = marked(words);
        return IntStream.rangeClosed(4, marked.size()).mapToObj(end -> marked.subList(end - 4, end));
    }
}
