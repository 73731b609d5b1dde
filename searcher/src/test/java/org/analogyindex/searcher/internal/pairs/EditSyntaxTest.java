package org.analogyindex.searcher.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits as people type them, and what is suggested when they match nothing. */
class EditSyntaxTest {
    private static final AnalogyIndex INDEX = TestIndex.of(
            List.of(
                    "I like tea.",
                    "I like coffee.",
                    "I liked tea.",
                    "It is hot.",
                    "It is not hot.",
                    "It isn't hot.",
                    "We walk.",
                    "We walked.",
                    "a * b",
                    "a → b",
                    "a - b",
                    "a b",
                    "見て。",
                    "見てください。",
                    "Venez.",
                    "Venez-vous."),
            Scheme.WORD);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "tea>coffee|tea → coffee",
                "TEA -> Coffee|tea → coffee",
                "->not|∅ → not",
                "-> not|∅ → not",
                "∅>not|∅ → not",
                "not->|not → ∅",
                "->|- → ∅",
                "- > \\*|- → \\*",
                "\\* → \\→|\\* → \\→",
                ">ください|∅ → ください",
                "∅ → く だ さ い|∅ → ください",
                ">-vous|∅ → -vous",
                "'- → \\*|- → \\*",
                "tea>*|tea → coffee",
                "*>*ed|walk → walked",
                "* => *ed|walk → walked",
                "*e > *ed|like → liked",
                "is not>*n't|is not → isn't"
            })
    void anEditIsReadAndItsLabelCanBePasted(String typed, String label) {
        List<MinimalPair> pairs = INDEX.pairs(EditQuery.of(typed));
        assertThat(pairs).extracting(pair -> pair.edit().label()).containsExactly(label);
        assertThat(INDEX.pairs(EditQuery.of(label))).isEqualTo(pairs);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tea|one > between",
                "a>b>c|one > between",
                "tea>Tea|same tokens",
                "*>*|same tokens",
                "a>*b*|more than one *"
            })
    void anEditThatCannotBeReadSaysWhy(String typed, String problem) {
        assertThatThrownBy(() -> INDEX.pairs(EditQuery.of(typed)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(problem);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tea>cofee|tea>coffee",
                "tea>walk|tea>*",
                "zebra>coffee|*>coffee",
                ">ed|*>*ed",
                "ed|*>*ed",
                "-ed|*>*ed",
                "> ed|*>*ed",
                "*>ed|*>*ed",
                "*>*edd|*>*ed",
                ">nto|>not"
            })
    void aPatternThatMatchesNothingHasANeighbourThatDoes(String typed, String suggested) {
        assertThat(INDEX.pairs(EditQuery.of(typed))).isEmpty();
        assertThat(INDEX.suggest(EditQuery.of(typed))).contains(EditQuery.of(suggested));
    }

    @Test
    void editsBeyondTheFirstBatchAreListedOnceAndTheSameEachTime() {
        // Each two of the 210 words make an edit of two pairs, which is the short side of their analogy.
        List<String> lines = IntStream.range(0, 420)
                .mapToObj(i -> (i < 210 ? "x x w" : "y y w") + (i % 210))
                .toList();
        AnalogyIndex index = TestIndex.of(lines, Scheme.SPACE);
        List<EditCount> edits = index.edits(EditQuery.ANY).toList();
        assertThat(edits)
                .hasSize(210 * 209 / 2)
                .isEqualTo(index.edits(EditQuery.ANY).toList());
        assertThat(edits.stream().map(count -> count.edit().label()).distinct().count())
                .isEqualTo(edits.size());
    }

    @Test
    void theEditsOfShortSidesIncludeBothSidesOfATie() {
        for (long seed = 0; seed < 24; seed++) {
            List<List<String>> sentences = RandomCorpora.of(seed);
            Set<Set<CountDifference>> expected = new HashSet<>();
            for (int[] terms : Obvious.analogies(sentences)) {
                List<String> a = sentences.get(terms[0]);
                List<List<String>> sides = List.of(sentences.get(terms[1]), sentences.get(terms[2]));
                int least = Math.min(Obvious.distance(a, sides.get(0)), Obvious.distance(a, sides.get(1)));
                sides.stream().filter(b -> Obvious.distance(a, b) == least).forEach(b -> expected.add(eitherWay(a, b)));
            }
            AnalogyIndex index = TestIndex.seeded(RandomCorpora.lines(seed, " "), Scheme.SPACE, seed);
            assertThat(index.edits(EditQuery.ANY)
                            .map(count -> eitherWay(
                                    count.edit().removed(), count.edit().added())))
                    .as("seed " + seed)
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    private static Set<CountDifference> eitherWay(List<String> x, List<String> y) {
        return new HashSet<>(List.of(CountDifference.of(x, y), CountDifference.of(y, x)));
    }

    @Test
    void otherQueriesHaveNeighboursToo() {
        assertThat(INDEX.suggest(EditQuery.ANY.withAdds(List.of("n't"))))
                .contains(EditQuery.ANY.withAdds(List.of("*n't")));
        assertThat(INDEX.suggest(EditQuery.of(">coffee"))).contains(EditQuery.of("*>coffee"));
        assertThat(INDEX.suggest(EditQuery.of("xxxxx>yyyyy"))).isEmpty();
        assertThat(INDEX.suggest(EditQuery.of("*>yyyyy"))).isEmpty();
        assertThat(TestIndex.of(List.of("try", "tries"), Scheme.CHAR).suggest(EditQuery.of("*y>*ies")))
                .contains(EditQuery.of("y>ies"));
    }
}
