package org.analogyindex.solver.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.text.Question;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            I like tea   | I like coffee  | we drink tea  | we drink milk   | 1 | D has extra 'milk'; D is missing 'coffee'
            I like tea   | I like coffee  | we drink milk | we drink coffee | 1 | 'tea' is in A, but in neither B nor C
            we cook rice | we cooked rice | they open it  | they opened us  | 1 | D has extra 'us'; D is missing 'it'
            we cook rice | they open it   | we cooked rice | they opened us | 1 | D has extra 'us'; D is missing 'it'
            we cook rice | we cooked rice | they open it  | they opeden it  | 1 | no word of C changes in D like cook → cooked
            we cook rice | we cooked rice | they open it  | they open it    | 1 | no word of C changes in D like cook → cooked
            I like tea   | he likes tea   | I speak Thai  | he speak Thai   | 1 | no word of C changes in D like like → likes
            I like tea   | I like milk.   | we sip tea.   | we sip ale.     | 1 | D has extra 'ale'; D is missing 'milk'; A was read with the final mark that it lacks
            we cook rice | we cooked rice | they open it  | opened they it  | 2 | it takes 0 insertions and deletions to turn A into B, but 2 to turn C into D, with the inflected words changed back
            """)
    void blamesOnlyWhatIsWrong(String a, String b, String c, String d, int condition, String blame) {
        Question question = new Question(a, b, c);
        assertThat(new Judge(WORDS, null).judge(question, d)).isEmpty();
        Fault fault = Fault.of(new Judge(WORDS, null), question, d);
        assertThat(fault.condition()).isEqualTo(condition);
        assertThat(fault.reason()).endsWith(": " + blame);
    }
}
