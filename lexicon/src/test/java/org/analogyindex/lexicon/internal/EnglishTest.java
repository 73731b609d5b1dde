package org.analogyindex.lexicon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishTest {
    private final LanguageChecks english = new LanguageChecks("en");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            I read a book.  | book  | book  | NOUN Number=Sing
            Book a room.    | book  | book  | VERB VerbForm=Inf
            The dogs bark.  | bark  | bark  | VERB Person=3 Number=Plur
            She went home.  | went  | go    | VERB Tense=Past
            He's gone away. | gone  | go    | VERB VerbForm=Part
            The best time.  | time  | time  | NOUN
            This is Tom's.  | 's    | 's    | PART
            Tom has toes.   | has   | have  | VERB
            Have they arrived? | arrived | arrive | VERB VerbForm=Part
            The man who lives here is old. | lives | live | VERB
            He comes and eats. | eats | eat | VERB
            She runs faster. | faster | fast | ADV Degree=Cmp
            She is putting it on. | putting | put | VERB
            tom saw mice .  | mice  | mouse | NOUN Number=Plur
            """)
    void theSentenceDecidesTheReading(String sentence, String word, String lemma, String facts) {
        english.assertReading(sentence, word, lemma, facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            negative         | She plays tennis.      | She does not play tennis.
            negative         | He never sings.        |
            affirmative      | Tom didn't go.         | Tom went.
            past             | They're late.          | They were late.
            past             | I go tomorrow.         |
            present          | She will be here.      | She is here.
            plural subject   | This child is happy.   | These children are happy.
            plural subject   | It will snow tonight.  |
            plural object    | I ate an apple.        | I ate apples.
            singular object  | I ate apples.          | I ate an apple.
            first person     | He doesn't know.       | I don't know.
            first person     | He lost his keys.      | I lost my keys.
            singular subject | We travelled.          | I travelled.
            singular subject | We cannot swim.        | I cannot swim.
            present          | Tom and Mary left.     | Tom and Mary leave.
            past             | Birds leave.           | Birds left.
            past             | Don't worry.           |
            affirmative      | He's tall, isn't he?   |
            statement        | did tom sleep ?        | tom slept .
            question         | She likes tea.         | Does she like tea?
            statement        | Did Tom sleep?         | Tom slept.
            """)
    void changesGrammar(String change, String sentence, String results) {
        english.assertChange(change, sentence, results);
    }

    @ParameterizedTest
    @CsvSource({
        "Tom am in a play., Tom is in a play.",
        "I ate a apple., I ate an apple.",
        "It is an unit., It is a unit."
    })
    void findsAndMendsFaults(String wrong, String right) {
        english.assertMended(wrong, right);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rima and Skura were late.",
                "In a word, you are wrong.",
                "I wish I were rich.",
                "The lights in the room went out.",
                "Which way are we going?",
                "Look! Can't you see?"
            })
    void aSoundSentenceHasNoFaultAndIsSpeltAsItWas(String sentence) {
        Language language = BuiltInLanguages.of("en");
        Analysis analysis = language.analyser().analyse(sentence);
        assertThat(language.grammar().fault(analysis)).isEmpty();
        assertThat(language.spelling().text(analysis)).isEqualTo(sentence);
    }

    @Test
    void writesEachContractionBothWays() {
        Language language = BuiltInLanguages.of("en");
        assertThat(language.spelling().texts(language.analyser().analyse("He isn’t here.")))
                .containsExactlyInAnyOrder("He isn’t here.", "He is not here.", "He’s not here.");
    }
}
