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

    @Test
    void anAnalogyMayHoldWithNoDegree() {
        Check check = words.check("a b", "b a", "c d", "d c");
        assertThat(check.holds()).isTrue();
        assertThat(check.degree()).isNull();
        assertThat(check.cutShort()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ab | ac  | db | de  | 1 | A and D together have more of 'e' than B and C; B and C together have more of 'c'
            ab | abc | de | edc | 2 | d(A,B) = 1 but d(C,D) = 3
            ab | abc | ad | cad | 2 | d(A,C) = 2 but d(B,D) = 4
            ab | ba  | ba | ab  | 3 | A = D and B = C
            """)
    void namesTheConditionThatFails(String a, String b, String c, String d, int condition, String reason) {
        Check check = words.under(Scheme.CHAR).check(a, b, c, d);
        assertThat(check.holds()).isFalse();
        assertThat(check.failedCondition()).isEqualTo(condition);
        assertThat(check.reason()).contains(reason);
    }
}
