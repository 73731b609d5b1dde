package org.analogyindex.solver.internal.lemmas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.Proposal;
import org.analogyindex.solver.internal.Solver;
import org.analogyindex.solver.internal.check.Fault;
import org.analogyindex.solver.internal.check.Judge;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One question or more of each kind, with no corpus. An empty answer means that there must be none. */
class LemmaSolverTest {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);
    private static final Solver SOLVER =
            new Solver(WORDS, new Solver.Wanted(OptionalInt.empty(), false, OptionalDouble.empty()));
    private static final Judge JUDGE = new Judge(WORDS, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            big | bigger | good | better
            book | books | family | families
            wug | wugs | blick | blicks
            talo | talossa | auto | autossa
            tea | teacher | coffee |
            I go. | I went. | I eat. | I ate.
            I walk to work. | I walked to work. | I read a book. | I read a book.
            I play football. | I played football. | The dogs bark. | The dogs barked.
            She sings. | She sang. | When it rains, I stay home. | When it rained, I stayed home.
            I walk. | I walked. | I leave tomorrow. |
            I like tea. | I don't like tea. | She plays tennis. | She doesn't play tennis.
            I like tea. | I don't like tea. | Nobody knows. |
            He is happy. | Is he happy? | She likes tea. | Does she like tea?
            I have a cat. | I have two cats. | I have a mouse. | I have two mice.
            I have a cat. | I have two cats. | A man is waiting. | Two men are waiting.
            The leaves are green. | The leaf is green. | The mice are small. | The mouse is small.
            The dog barks. | The dogs bark. | Water is wet. |
            I see a dog. | I see a big dog. | I see an elephant. | I see a big elephant.
            I am tired. | He is tired. | I love my dog. | He loves his dog.
            He is sick. | He said he was sick. | She is tired. | She said she was tired.
            This is my book. | This book is mine. | That is her house. | That house is hers.
            The car is red. | the red car | The house is old. | the old house
            The box is big. | The box is bigger. | The test is difficult. | The test is more difficult.
            Tom kicked the ball. | The ball was kicked by Tom. | She wrote a letter. | A letter was written by her.
            Tom kicked the ball. | The ball was kicked by Tom. | She became a doctor. |
            I left yesterday. | Yesterday I left. | She will call you tomorrow. | Tomorrow she will call you.
            The cat sat on the mat. | The mat sat on the cat. | I am happy. |
            She must go. | She will have to go. | You are young. | You will be young.
            I am here. | I will be here. | We're in trouble. | We'll be in trouble.
            We're in trouble. | We'll be in trouble. | She has a job. | She will have a job.
            Can they come too? | Will they be able to come too? | He can't please everyone. |
            Hungry? | Are you hungry? | Have a drink. |
            Is it true? | Was it true? | Is she correct? | Was she correct?
            We talked. | We talk. | He stood up and left. | He stands up and leaves.
            I cook. | I cooked. | Many thanks! |
            house | houses | louse | lice
            cat | cats | information |
            beau | belle | grand | grande
            cheap | cheaper | careful | more careful
            cheval | chevaux | travail | travaux
            We rest. | We should rest. | He sees a doctor. | He should see a doctor.
            mettre | mis | boire | bu
            They dance. | They danced. | She sits down and eats. | She sat down and ate.
            Je mange. | Je ne mange pas. | Il aime le café. | Il n'aime pas le café.
            Il est grand. | Elle est grande. | Il est acteur. | Elle est actrice.
            Ich sehe den Mann. | Ich helfe dem Mann. | Ich sehe die Frau. | Ich helfe der Frau.
            El gato es negro. | Los gatos son negros. | La casa es blanca. | Las casas son blancas.
            """)
    void isRightOrSaysWhatWouldHelp(String a, String b, String c, @Nullable String d) {
        Question question = new Question(a, b, c);
        Solver.Reply reply = SOLVER.solve(question);
        assertThat(reply.answers().stream().map(Proposal::d))
                .containsExactlyElementsOf(Stream.ofNullable(d).toList());
        if (d == null) {
            assertThat(reply.reason()).contains("try a C");
        } else {
            assertThat(JUDGE.judge(question, d.replaceAll("\\.$", "")))
                    .as("with no full stop")
                    .isPresent();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            man | woman | king | woking | 'woking' is not a
            tea | teacher | coffee | coffeecher | 'coffeecher' is not a word
            big | bigger | good | gooder | the lexicon gives 'better'
            I go. | I went. | I eat. | I eats. | the lexicon gives 'I ate.'
            """)
    void checkRejectsWithTheReason(String a, String b, String c, String d, String reason) {
        Question question = new Question(a, b, c);
        assertThat(JUDGE.judge(question, d)).isEmpty();
        assertThat(Fault.of(JUDGE, question, d).reason()).contains(reason);
    }

    @Test
    void theBareDefinitionHoldsOnLetters() {
        assertThat(JUDGE.under(Scheme.CHAR).judge(new Question("man", "woman", "king"), "woking"))
                .isPresent();
    }

    @Test
    void furtherAnswersAreNoWordSalad() {
        Solver ten = new Solver(WORDS, new Solver.Wanted(OptionalInt.of(10), false, OptionalDouble.empty()));
        assertThat(ten.solve(new Question("I left yesterday.", "Yesterday I left.", "She will call you tomorrow."))
                        .answers())
                .hasSize(1);
        assertThat(ten.solve(new Question("I like tea.", "I don't like tea.", "She plays tennis."))
                        .answers())
                .hasSize(1);
    }
}
