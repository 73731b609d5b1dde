package org.analogyindex.lexicon.internal;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolishTest {
    private final LanguageChecks language = new LanguageChecks("pl");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Lubię herbatę. | herbatę | herbata | NOUN Case=Acc
            Nie znam tej kobiety. | kobiety | kobieta | Case=Gen Number=Sing
            """)
    void theSentenceDecidesTheReading(String sentence, String word, String lemma, String facts) {
        language.assertReading(sentence, word, lemma, facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            negative | On ma czerwoną książkę. | On nie ma czerwonej książki.
            affirmative | Nie znam tej kobiety. | Znam tę kobietę.
            past | Ona jest zmęczona. | Ona była zmęczona.
            past | Lubię herbatę. | Lubiłem herbatę. / Lubiłam herbatę.
            plural subject | Mały pies śpi. | Małe psy śpią.
            """)
    void changesGrammar(String change, String sentence, String results) {
        language.assertChange(change, sentence, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ja jest tutaj. | Ja jestem tutaj.
            """)
    void findsAndMendsFaults(String wrong, String right) {
        language.assertMended(wrong, right);
    }
}
