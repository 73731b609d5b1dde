package org.analogyindex.lexicon.internal;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GermanTest {
    private final LanguageChecks language = new LanguageChecks("de");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Wir essen Brot. | essen | essen | VERB Person=1 Number=Plur
            Das Essen ist gut. | Essen | Essen | NOUN Case=Nom
            Ich helfe der Frau. | Frau | Frau | Case=Dat
            """)
    void theSentenceDecidesTheReading(String sentence, String word, String lemma, String facts) {
        language.assertReading(sentence, word, lemma, facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            negative | Er hat einen Ball. | Er hat keinen Ball.
            negative | Tom kennt den Mann. | Tom kennt den Mann nicht.
            affirmative | Ich habe keine Zeit. | Ich habe Zeit.
            perfect | Wir gehen nach Hause. | Wir sind nach Hause gegangen.
            perfect | Er steht früh auf. |
            present | Ich habe das Buch gelesen. | Ich lese das Buch.
            plural subject | Ich freue mich. | Wir freuen uns.
            plural subject | Der kleine Hund schläft. | Die kleinen Hunde schlafen.
            plural object | Er hat einen roten Ball. | Er hat rote Bälle.
            statement | Kommst du heute? | Du kommst heute.
            """)
    void changesGrammar(String change, String sentence, String results) {
        language.assertChange(change, sentence, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ich gehst heim. | Ich gehe heim.
            Im Winter essen ich Suppe. | Im Winter esse ich Suppe.
            """)
    void findsAndMendsFaults(String wrong, String right) {
        language.assertMended(wrong, right);
    }
}
