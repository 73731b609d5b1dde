package org.analogyindex.searcher.internal.phenomena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.pairs.Phenomenon;
import org.analogyindex.searcher.result.EditCount;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GrammarPairsTest {
    private static final List<String> LINES = List.of(
            "Tom went home.",
            "Tom didn't go home.",
            "Tom goes home.",
            "Did Tom go home?",
            "Mary didn't go home.",
            "I am late.",
            "I'm not late.",
            "We are late.",
            "He is late.",
            "I was not early.",
            "The child sleeps.",
            "The children sleep.",
            "I see a cat.",
            "Is see a cat.",
            "I see a cats.");
    private static final BuildOptions ENGLISH = BuildOptions.DEFAULT.withLexicon("en");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            NEGATION | I am late. : I'm not late. / Tom went home. : Tom didn't go home.
            TENSE    | Tom goes home. : Tom went home.
            NUMBER   | I am late. : We are late. / The child sleeps. : The children sleep.
            PERSON   | I am late. : He is late.
            QUESTION | Tom went home. : Did Tom go home?
            """)
    void everySchemeGivesThePurePairs(Phenomenon phenomenon, String expected) {
        for (Scheme scheme : Scheme.values()) {
            if (!scheme.isSubword()) {
                AnalogyIndex index = TestIndex.seeded(LINES, ENGLISH.withScheme(scheme), 0);
                assertThat(texts(index, EditQuery.ANY.withPhenomenon(phenomenon)))
                        .as(scheme.toString())
                        .containsExactlyInAnyOrder(expected.split(" / ", -1));
            }
        }
    }

    @Test
    void otherConditionsNarrowAPhenomenon() {
        AnalogyIndex index = TestIndex.seeded(LINES, ENGLISH, 0);
        EditQuery negation = EditQuery.ANY.withPhenomenon(Phenomenon.NEGATION);
        assertThat(texts(index, negation.withAdds(List.of("not")))).containsExactly("I am late. : I'm not late.");
        assertThat(texts(index, negation.withEdits(List.of("went>didn't go", "tom>mary"))))
                .containsExactly("Tom went home. : Tom didn't go home.");
        assertThat(texts(index, negation.withSentence("I'm not late."))).containsExactly("I'm not late. : I am late.");
        assertThat(index.edits(negation).map(EditCount::pairs)).containsExactly(1, 1);
    }

    @Test
    void anIndexThatCannotKnowSaysWhy() {
        EditQuery tense = EditQuery.ANY.withPhenomenon(Phenomenon.TENSE);
        assertThatThrownBy(() ->
                        TestIndex.seeded(LINES, ENGLISH.withLexicon("none"), 0).pairs(tense))
                .hasMessageContaining("no lexicon");
        assertThatThrownBy(() -> TestIndex.seeded(LINES, ENGLISH.withMask(MaskRule.parse("least:0.2")), 0)
                        .pairs(tense))
                .hasMessageContaining("different words for one");
    }

    @Test
    void aCapitalThatMakesAnotherWordMakesNoPair() {
        List<String> lines = List.of("Er ist ihr Sohn.", "Er ist nicht Ihr Sohn.", "Er ist alt.", "Er ist nicht alt.");
        AnalogyIndex index = TestIndex.seeded(lines, ENGLISH.withLexicon("de"), 0);
        assertThat(texts(index, EditQuery.ANY.withPhenomenon(Phenomenon.NEGATION)))
                .containsExactly("Er ist alt. : Er ist nicht alt.");
    }

    @Test
    void aContractionAloneIsNoTense() {
        List<String> lines = List.of("It's what I put.", "It is what I put.");
        assertThat(texts(TestIndex.seeded(lines, ENGLISH, 0), EditQuery.ANY.withPhenomenon(Phenomenon.TENSE)))
                .isEmpty();
    }

    @Test
    void aRareWordLeadsToItsPairsInALargeCorpus() {
        List<String> lines = new ArrayList<>();
        IntStream.range(0, 17_000).forEach(i -> lines.add("v" + i + " w" + i + " x" + i));
        lines.addAll(LINES);
        AnalogyIndex index = TestIndex.seeded(lines, ENGLISH, 0);
        EditQuery tense = EditQuery.ANY.withPhenomenon(Phenomenon.TENSE);
        for (EditQuery query : List.of(tense, tense.withAdds(List.of("went")), tense.withRemoves(List.of("goes")))) {
            assertThat(texts(index, query)).containsExactly("Tom goes home. : Tom went home.");
        }
        assertThat(texts(index, tense.withRemoves(List.of("went")))).isEmpty();
    }

    @Test
    void anEndingDoesNotPairUnrelatedWords() {
        assertThat(texts(TestIndex.seeded(LINES, ENGLISH, 0), EditQuery.of("*>*s")))
                .containsExactly("I see a cat. : I see a cats.");
        assertThat(texts(TestIndex.seeded(LINES, ENGLISH.withLexicon("none"), 0), EditQuery.of("*>*s")))
                .hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"WORD", "SPACE"})
    void onlySentencesInNoPairAreSpared(Scheme scheme) {
        IdIndex index = StoredIndex.of(TestIndex.seeded(LINES, ENGLISH.withScheme(scheme), 0))
                .ids();
        Language english = BuiltInLanguages.of("en");
        ContentWords content = new ContentWords(index, english);
        assertThat(new GrammarPairs(index, english, List.of(Phenomenon.values())).stream())
                .hasSize(7)
                .allMatch(pair -> content.anyAlike(pair.marked(), other -> other == pair.unmarked()));
        assertThat(content.isAlone(LINES.indexOf("Mary didn't go home."))).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void passingOverSentencesLosesNoPairOfTheSample(Phenomenon phenomenon) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(Path.of("../index-data/sample/en.txt")));
        lines.addAll(List.of(
                "I saw a sheep.",
                "I saw sheep.",
                "The sheep is here.",
                "The sheep are here.",
                "I'd left.",
                "I have left."));
        IdIndex index = StoredIndex.of(TestIndex.of(lines, ENGLISH)).ids();
        GrammarPairs pairs = GrammarPairs.of(index, phenomenon);
        IdReader reader = index.newReader();
        List<Long> ofEverySentence = IntStream.range(0, index.size())
                .boxed()
                .flatMap(id -> pairs.withMarked(id, reader).stream())
                .map(pair -> IntPair.of(pair.unmarked(), pair.marked()))
                .toList();

        assertThat(pairs.ofShortSentences(Integer.MAX_VALUE).map(pair -> IntPair.of(pair.unmarked(), pair.marked())))
                .isNotEmpty()
                .isEqualTo(ofEverySentence);
    }

    private static List<String> texts(AnalogyIndex index, EditQuery query) {
        return index.pairs(query).stream()
                .map(pair -> pair.a() + " : " + pair.b())
                .toList();
    }
}
