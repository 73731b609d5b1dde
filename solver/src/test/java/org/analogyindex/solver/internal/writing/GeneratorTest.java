package org.analogyindex.solver.internal.writing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.Proposal;
import org.analogyindex.solver.internal.Solver;
import org.analogyindex.solver.internal.text.Question;
import org.analogyindex.solver.internal.writing.Generator.Written;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            WORD  | I like tea.     | I like coffee.      | Tom likes hot tea!  | Tom likes hot coffee!
            WORD  | Tom is here.    | Is Tom here?        | Tom is tall.        | Is Tom tall?
            WORD  | Is he here?     | He is here.         | Was she late?       | She was late.
            WORD  | You came.       | Well, you came.     | They left.          | Well, they left.
            WORD  | You came.       | Well, you came.     | NASA left.          | Well, NASA left.
            WORD  | Tom came.       | Well, Tom came.     | Mary left.          | Well, Mary left.
            WORD  | Il dort.        | Il dort ?           | Elle l’aime.        | Elle l’aime ?
            WORD  | Viene.          | ¿Viene?             | Come pan.           | ¿Come pan?
            WORD  | He said go.     | He said "go".       | She said run.       | She said "run".
            WORD  | Hi              | Hi.  Tom            | Bye                 | Bye. Tom
            WORD  | 我喜欢茶。        | 我不喜欢茶。          | 他喜欢猫。            | 他不喜欢猫。
            WORD  | Ankara büyük.   | Ankara küçük.       | İzmir büyük.        | İzmir küçük.
            WORD  | I walk          | I walked            | you talk            | you talked
            WORD  | Buch            | Bücher              | Wurm                | Würmer
            WORD  | machen          | hat gemacht         | lachen              | hat gelacht
            WORD  | ev              | evlerimizden        | el                  | ellerimizden
            WORD  | I sing.         | I sang.             | You drink.          | You drank.
            SPACE | I like  tea .   | I like coffee .     | We   want tea .     | We want coffee .
            CHAR  | Gmail           | Gmailed             | muller              | mullered
            CHAR  | walk            | walks               | SOS                 | SOSs
            CHAR  | Tisch           | der Tisch           | Baum                | der Baum
            CHAR  | Glück           | Unglück             | Ruhe                | Unruhe
            CHAR  | machen          | Macher              | lesen               | Leser
            CHAR  | ev              | evler               | İzmir               | İzmirler
            CHAR  | hi 😀           | hi 😁               | bye 😀              | bye 😁
            """)
    void writesTheAnswerAsTheQuestionIsWritten(Scheme scheme, String a, String b, String c, String d) {
        Solver.Wanted best = new Solver.Wanted(OptionalInt.empty(), false, OptionalDouble.empty());
        assertThat(new Solver(Tokenizer.of(scheme, false), best)
                        .solve(new Question(a, b, c))
                        .answers())
                .extracting(Proposal::d)
                .containsExactly(d);
    }

    @Test
    void maskedTokensAreWrittenOut() {
        Mask allButI = new Mask(MaskRule.parse("least"), Set.of("i"));
        Generator generator = new Generator(Tokenizer.of(Scheme.WORD, false).withMask(allButI));
        assertThat(generator
                        .generate("I like tea", "I like coffee", "I sell tea", 1)
                        .answers())
                .extracting(Written::text)
                .containsExactly("I sell coffee");
    }

    @Test
    void anAnswerOverTheLengthLimitIsNotGiven() {
        Generator.Result solution = generator(Scheme.CHAR).generate("a", "a".repeat(3000), "a".repeat(2000), 1);
        assertThat(solution.answers()).isEmpty();
        assertThat(solution.reason()).contains("too long");
    }

    @ParameterizedTest
    @EnumSource(names = {"WORD", "SPACE", "CHAR"})
    void everyAnswerHoldsUnderItsSchemeAndMoreAnswersKeepTheFirst(Scheme scheme) {
        Random random = new Random(7);
        int answers = 0;
        for (int round = 0; round < 1000; round++) {
            boolean keepCase = round % 4 == 0;
            Generator generator = new Generator(Tokenizer.of(scheme, keepCase));
            String[] parts = {scrap(random), scrap(random), scrap(random), scrap(random)};
            String a = parts[0] + parts[1];
            String b = round % 3 == 0 ? parts[2] + parts[0] : parts[0] + parts[2];
            String c = parts[3] + parts[1];
            Generator.Result solution = generator.generate(a, b, c, 4);
            for (Written d : solution.answers()) {
                Tokenizer judge = Tokenizer.of(scheme, keepCase);
                assertThat(Obvious.holds(judge.tokens(a), judge.tokens(b), judge.tokens(c), judge.tokens(d.text())))
                        .as("%s : %s :: %s : %s", a, b, c, d.text())
                        .isTrue();
                answers++;
            }
            assertThat(solution.answers())
                    .doesNotHaveDuplicates()
                    .startsWith(generator.generate(a, b, c, 1).answers().toArray(Written[]::new));
        }
        assertThat(answers).isGreaterThan(250);
    }

    /** Bits of text that normalisation and the word scheme treat in awkward ways. */
    private static String scrap(Random random) {
        List<String> bits = List.of(
                "a", "B", "go ", " Tom", ".", ", ", "’", "1", "İ", "ı", "Σ", "ß", "e\u0301", "\u0301", "\u00AD", "猫",
                "ネ", "😀", "  ", "J\u030C");
        StringBuilder text = new StringBuilder(bits.get(random.nextInt(4)));
        for (int i = random.nextInt(3); i > 0; i--) {
            text.insert(random.nextBoolean() ? 0 : text.length(), bits.get(random.nextInt(bits.size())));
        }
        return text.toString();
    }

    private static Generator generator(Scheme scheme) {
        return new Generator(Tokenizer.of(scheme, false));
    }
}
