package org.analogyindex.solver.internal.meaning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordAnalogiesTest {
    private static final WordAnalogies ENGLISH = WordAnalogies.of(BuiltInLanguages.of("en"));

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            quick quickly happy happily AFFIX
            home homeless job jobless AFFIX
            accept acceptable use usable AFFIX
            kind unkind happy unhappy AFFIX
            soft softly gentle gently WORDNET
            gently gentle angrily angry WORDNET
            aware unaware possible impossible WORDNET
            huge tiny urban rural WORDNET
            act actor teach teacher WORDNET
            Bern Switzerland Beijing China WORDNET
            bern switzerland beijing china WORDNET
            France Paris Iceland Reykjavik WORDNET
            Canada Canadian Finland Finnish WORDNET
            Finland Finnish France French WORDNET
            deep depth long length WORDNET
            man woman king queen LIST
            Woman Man Aunt Uncle LIST
            boy girl grandson granddaughter LIST
            men women kings queens LIST
            earlier later hotter colder LIST
            guilty innocent big small LIST
            """)
    void solvesAndThenAccepts(String a, String b, String c, String d, Evidence evidence) {
        RelatedWord answer = ENGLISH.solve(a, b, c).orElseThrow();
        assertThat(answer.word()).isEqualTo(d);
        assertThat(answer.evidence()).isEqualTo(evidence);
        assertThat(ENGLISH.check(a, b, c, d)).contains(answer);
        assertThat(ENGLISH.check(a, b, c, "table")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tea teacher coffee",
                "teach teacher corn",
                "hot cold table",
                "man woman doctor",
                "man woman hot",
                "Paris France banana",
                "cat dog %",
                "zzz 語 aaa",
                "! ? 😀"
            })
    void isSilentWhereNoWordFits(String question) {
        String[] words = question.split(" ", -1);
        assertThat(ENGLISH.solve(words[0], words[1], words[2])).isEmpty();
    }

    @Test
    void aListedPairShowsItsLanguage() {
        assertThat(WordAnalogies.languagePairing("Frau", "Mann")).contains(BuiltInLanguages.of("de"));
        assertThat(WordAnalogies.languagePairing("Paris", "France")).isEmpty();
    }

    @Test
    void acceptsAFairSecondAnswer() {
        assertThat(ENGLISH.solve("hot", "cold", "old").orElseThrow().word()).isEqualTo("young");
        assertThat(ENGLISH.check("hot", "cold", "old", "new")).isPresent();
    }

    @Test
    void seekingFindsTheSensesThatReadingTheWholeIndexDoes() {
        String index = new String(
                LanguageData.resource("net/sf/extjwnl/data/wordnet/wn31/index.sense"),
                java.nio.charset.StandardCharsets.ISO_8859_1);
        Map<String, Integer> counts = new LinkedHashMap<>();
        index.lines().forEach(line -> counts.merge(line.substring(0, line.indexOf('%')), 1, Integer::sum));
        List<String> words = List.copyOf(counts.keySet());
        WordNet wordNet = new WordNet();
        for (int i = 0; i < words.size() + 50; i += 50) {
            String word = words.get(Math.min(i, words.size() - 1));
            assertThat(wordNet.senses(word))
                    .as(word)
                    .hasSize(counts.get(word))
                    .allMatch(sense -> sense.synset().placeOf(word) > 0);
        }
    }
}
