package org.analogyindex.searcher.internal.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Translations;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnseenFindTest {
    @ParameterizedTest
    @EnumSource(names = {"WORD", "SPACE", "CHAR"})
    void equalsWhatIndexingTheSentenceWouldGive(Scheme scheme) {
        long total = 0;
        for (long seed = 0; seed < 24; seed++) {
            List<String> lines = RandomCorpora.lines(seed, scheme == Scheme.CHAR ? "" : " ");
            AnalogyIndex whole = TestIndex.seeded(lines, scheme, seed);
            for (int left = 0; left < lines.size(); left += 4) {
                List<String> others = new ArrayList<>(lines);
                String sentence = others.remove(left);
                AnalogyIndex index = TestIndex.seeded(others, scheme, seed);
                Found found = index.find(sentence);
                assertThat(found.indexed()).isFalse();
                assertThat(found.complete()).isTrue();
                assertThat(withTiesInOrder(found, scheme))
                        .as("seed %d, %s", seed, sentence)
                        .hasSize((int) found.total())
                        .containsExactlyInAnyOrderElementsOf(withTiesInOrder(whole.find(sentence), scheme));
                assertThat(found.groups().stream().map(group -> group.edit().distance()))
                        .isSorted();
                assertThat(index.find(sentence, 2, 3).analogies())
                        .isEqualTo(found.analogies().stream().skip(2).limit(3).toList());
                total += found.total();
            }
        }
        assertThat(total).isGreaterThan(200);
    }

    /** Which side of a tie is shown depends on the corpus's frequencies, which one more sentence changes. */
    private static List<Analogy> withTiesInOrder(Found found, Scheme scheme) {
        Tokenizer tokenizer = Tokenizer.of(scheme, false);
        return found.analogies().stream()
                .map(x -> {
                    List<String> a = tokenizer.tokens(x.a());
                    boolean tie = Obvious.distance(a, tokenizer.tokens(x.b()))
                            == Obvious.distance(a, tokenizer.tokens(x.c()));
                    return tie && x.b().compareTo(x.c()) > 0 ? new Analogy(x.a(), x.c(), x.b(), x.d()) : x;
                })
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"s0 v0 o0", "s0 v0 o1"})
    void aPageOfAFewOfEachEditLeadsToTheRest(String sentence) {
        List<String> lines = IntStream.range(1, 64)
                .mapToObj(i -> "s" + i / 16 + " v" + i / 4 % 4 + " o" + i % 4)
                .toList();
        AnalogyIndex index = TestIndex.of(lines, Scheme.WORD);
        List<Analogy> all = index.find(sentence).analogies();
        int offset = 0;
        while (offset < all.size()) {
            Found page = index.find(sentence, offset, 5, 2, Translations.NONE);
            assertThat(page.analogies()).hasSizeBetween(1, 5);
            boolean allFit = all.size() - offset <= 5;
            for (Found.Group group : page.groups()) {
                int shown = group.analogies().size();
                assertThat(shown).isLessThanOrEqualTo(allFit ? 5 : 2);
                assertThat(group.analogies()).isEqualTo(all.subList(offset, offset + shown));
                assertThat(all)
                        .filteredOn(
                                each -> each.b().equals(group.analogies().get(0).b()))
                        .hasSize(shown + (int) group.more());
                offset += shown + (int) group.more();
            }
        }
        assertThat(offset).isEqualTo(all.size()).isGreaterThan(50);
    }

    /** Its words are so common that it takes a pass over the corpus, which several threads share. */
    @Test
    void aSentenceOfCommonWordsHasAllItsAnalogiesInALargerCorpus() {
        Random random = new Random(1);
        List<String> lines = Stream.generate(() -> random.ints(1 + random.nextInt(6), 0, 9)
                        .mapToObj(bits -> "w" + random.nextInt(2 << bits))
                        .collect(Collectors.joining(" ")))
                .distinct()
                .limit(20_000)
                .toList();
        String sentence = "w0 w1";
        Found expected = TestIndex.of(lines, Scheme.SPACE).find(sentence);
        assertThat(expected.indexed()).isTrue();
        assertThat(expected.total()).isGreaterThan(500);

        AnalogyIndex index = TestIndex.of(
                lines.stream().filter(line -> !line.equals(sentence)).toList(), Scheme.SPACE);
        Found found = index.find(sentence);
        assertThat(found.complete()).isTrue();
        assertThat(Set.copyOf(withTiesInOrder(found, Scheme.SPACE)))
                .isEqualTo(Set.copyOf(withTiesInOrder(expected, Scheme.SPACE)));
        assertThat(found.total()).isEqualTo(expected.total());

        Found cut = new UnseenFind(StoredIndex.of(index).ids().newReader(), 200_000)
                .page(sentence, new FindPage(0, 9, 9, Translations.NONE));
        assertThat(cut.complete()).isFalse();
        assertThat(cut.total()).isBetween(1L, expected.total() - 1);
    }

    @Test
    void theSentenceMayStandTwice() {
        assertThat(TestIndex.of(List.of("so good", "so so so good"), Scheme.WORD)
                        .find("So so good")
                        .analogies())
                .containsExactly(new Analogy("So so good", "so good", "so so so good", "So so good"));
    }

    @Test
    void aSpentBudgetSaysSoAndKeepsTheNearest() {
        List<String> lines = new ArrayList<>();
        IntStream.range(0, 300)
                .forEach(i -> lines.add("walks" + Character.toString('一' + i).repeat(2)));
        lines.addAll(List.of("walk", "talk", "talks"));
        AnalogyIndex index = TestIndex.of(lines, Scheme.CHAR);
        Found found = new UnseenFind(StoredIndex.of(index).ids().newReader(), 1500)
                .page("walks", new FindPage(0, 9, 9, Translations.NONE));
        assertThat(found.complete()).isFalse();
        assertThat(found.analogies()).containsExactly(new Analogy("walks", "walk", "talks", "talk"));
        assertThat(index.find("walks").complete()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"WORD", "SPACE", "CHAR"})
    void suggestsTheNearestWhateverIsTyped(Scheme scheme) {
        AnalogyIndex index = TestIndex.of(TestIndex.TEA, scheme);
        assertThat(index.find("I like hot cofee.").nearest()).startsWith("I like hot coffee.");
        assertThat(index.find("like AND (tea.* \"~ /").nearest()).contains("I like tea.");
        assertThat(index.find("coffe").nearest()).startsWith("I like coffee.");
        assertThat(index.find("語".repeat(4096)).nearest()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"WORD", "SPACE", "CHAR", "WORD least:0.4", "SPACE most:0.4"})
    void everyStartOfASentenceCompletesToIt(String settings) {
        String[] words = settings.split(" ", -1);
        List<String> lines = new ArrayList<>(TestIndex.TEA);
        lines.addAll(List.of("Tom's here, at 3.5 (km)!", "Hot tea: \"why\" not*?"));
        AnalogyIndex index = TestIndex.of(
                lines,
                BuildOptions.DEFAULT
                        .withScheme(Scheme.valueOf(words[0]))
                        .withMask(words.length > 1 ? MaskRule.parse(words[1]) : null));
        for (String line : lines) {
            for (int end = 1; end <= line.length(); end++) {
                assertThat(index.complete(line.substring(0, end), 10))
                        .as(line.substring(0, end))
                        .contains(line);
            }
        }
        assertThat(index.complete("hot te", 10)).containsExactly("Hot tea: \"why\" not*?", "I like hot tea.");
        assertThat(index.complete(" ", 10)).isEmpty();
        assertThat(index.complete("語".repeat(4000), 10)).isEmpty();
    }
}
