package org.analogyindex.lexicon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageChoiceTest {
    @ParameterizedTest
    @CsvSource({
        "tatoeba/en.txt.gz, en",
        "multi30k/de.tok.txt.gz, de",
        "tatoeba/fr.txt.gz, fr",
        "tatoeba/pl.txt.gz, pl",
        "multi30k/cs.tok.txt.gz,",
        "tatoeba/fi.txt.gz,",
        "tatoeba/ru.txt.gz,"
    })
    void aCorpusGetsItsLanguageOrNone(String corpus, String code) {
        assertThat(of(TestData.lines("corpora/" + corpus, 5000))).isEqualTo(code);
    }

    @Test
    void alternatingLanguagesGetNone() {
        List<String> english = TestData.lines("corpora/tatoeba/en.txt.gz", 2000);
        List<String> french = TestData.lines("corpora/tatoeba/fr.txt.gz", 2000);
        assertThat(LanguageChoice.ofCorpus(2000, i -> (i % 2 == 0 ? english : french).get(i)))
                .isNull();
    }

    @Test
    void aLittleEnglishAmongJapaneseGetsNone() {
        List<String> english = TestData.lines("corpora/tatoeba/en.txt.gz", 200);
        List<String> japanese = TestData.lines("corpora/tatoeba/ja.txt.gz", 200);
        assertThat(LanguageChoice.ofCorpus(200, i -> (i < 60 ? english : japanese).get(i)))
                .isNull();
    }

    @Test
    void aWordListIsKnownByTheDictionaries() {
        assertThat(of(List.of("Häuser", "laufen", "gelaufen", "schönes", "Kindern")))
                .isEqualTo("de");
        assertThat(of(List.of("talossa", "juosta", "kauniit", "lapsille"))).isNull();
    }

    @Test
    void aNeighbourIsNotTakenForSpanish() {
        assertThat(of(List.of(
                        "Eu não sei o que ela quer.",
                        "Ele está em casa com os filhos.",
                        "Você tem um livro para mim?")))
                .isNull();
        assertThat(of(List.of(
                        "No sé lo que ella quiere.", "Él está en casa con los hijos.", "¿Tienes un libro para mí?")))
                .isEqualTo("es");
    }

    @Test
    void aFewWordsTakeThePreferredLanguageOnlyIfItKnowsThem() {
        Language french = BuiltInLanguages.of("fr");
        assertThat(LanguageChoice.ofFew(List.of("table", "tables", "train"), french))
                .isSameAs(french);
        assertThat(LanguageChoice.ofFew(List.of("walk", "walked", "think"), french))
                .hasToString("en");
        assertThat(LanguageChoice.ofFew(List.of("xqz", "xqzed", "wug"), null)).isNull();
    }

    private static String of(List<String> texts) {
        return LanguageChoice.ofCorpus(texts.size(), texts::get);
    }
}
