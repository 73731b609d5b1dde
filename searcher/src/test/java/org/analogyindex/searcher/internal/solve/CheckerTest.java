package org.analogyindex.searcher.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;

import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Check.Piece;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
    private final Checker words = new Checker(Tokenizer.of(Scheme.WORD, false));

    @Test
    void piecesAreShownAsTheyWereWritten() {
        Check check = words.check("I  like tea.", "i like coffee.", "Tom’s hot tea!", "Tom's hot Coffee!");
        assertThat(check.degree()).isEqualTo(3);
        assertThat(check.pieces())
                .containsExactly(
                        new Piece("I like", "i like", "Tom’s hot", "Tom's hot", true),
                        new Piece("tea", "coffee", "tea", "Coffee", false),
                        new Piece(".", ".", "!", "!", true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            I like tea   | I like coffee  | we drink tea       | we drink coffee       | tokens
            I like tea   | I like coffee. | we drink tea.      | we drink coffee.      | tokens
            put          | PUT            | cut                | cut                   | identity
            put          | cut            | put                | cut                   | identity
            put          | put            | cut                | cat                   |
            we cook rice | we cooked rice | they open the door | they opened the door  | inflection
            we cook rice | we cooked rice | they open the door | they opeden the door  |
            we cook rice | we cooked rice | they open the door | they opened the doors |
            we cook rice | we cooked rice | they open the door | opened they the door  |
            I like tea   | I speak French | he likes tea       | he speaks French      | inflection
            he is here   | she is here    | the soup           | sthe soup             |
            cook         | cooked         | stop               | stopped               | inflection
            cook         | cooked         | try                | tried                 | inflection
            cook         | cooked         | play               | player                |
            needed       | need           | reds               | rs                    |
            cat          | cats           | book               | boots                 |
            ev           | evler          | kol                | kollar                | inflection
            Kind         | Kinder         | Buch               | Bücher                | inflection
            machen       | gemacht        | lachen             | gelacht               | inflection
            sing         | sang           | drink              | drank                 | inflection
            I go         | I went         | I walk             | I walked              | inflection
            """)
    void saysOnWhichLevelItHolds(String a, String b, String c, String d, String level) {
        Check check = words.check(a, b, c, d);
        assertThat(check.holds()).isEqualTo(level != null);
        assertThat(String.valueOf(check.level())).isEqualTo(String.valueOf(level));
    }

    @Test
    void inflectedWordsShareAColumn() {
        Check check = words.check("We cook rice.", "We cooked rice.", "They open the door.", "They opened the door.");
        assertThat(check.reason()).endsWith("cook → cooked and open → opened");
        assertThat(check.pieces()).hasSize(3).contains(new Piece("cook", "cooked", "open", "opened", false));
    }

    @Test
    void anAnalogyMayHoldWithNoDegree() {
        Check check = words.check("a b", "b a", "c d", "d c");
        assertThat(check.holds()).isTrue();
        assertThat(check.degree()).isNull();
        assertThat(check.cutShort()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ab | ac  | db | de  | 1 | D has extra 'e'; D is missing 'c'
            ab | abc | de | edc | 2 | 1 insertion or deletion to turn A into B, but 3 to turn C into D
            ab | abc | ad | cad | 2 | 2 insertions and deletions to turn A into C, but 4 to turn B into D
            ab | ba  | ba | ab  | 3 | A = D and B = C
            """)
    void namesTheConditionThatFails(String a, String b, String c, String d, int condition, String reason) {
        Check check = words.under(Scheme.CHAR).check(a, b, c, d);
        assertThat(check.holds()).isFalse();
        assertThat(check.failedCondition()).isEqualTo(condition);
        assertThat(check.reason()).contains(reason);
    }
}
