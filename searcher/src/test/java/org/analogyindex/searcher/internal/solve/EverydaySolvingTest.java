package org.analogyindex.searcher.internal.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Check.Level;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.solve.SolveOptions;
import org.analogyindex.solver.internal.inflection.Inflection;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Questions as people ask them, mostly of the sample corpus. */
class EverydaySolvingTest {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);

    private static List<String> sampleLines;
    private static List<List<String>> everyday;
    private static AnalogyIndex sample;

    @BeforeAll
    static void indexTheSample(@TempDir Path folder) throws IOException {
        sampleLines = Files.readAllLines(Path.of("../index-data/sample/en.txt"));
        sample = build(sampleLines, BuildOptions.DEFAULT, folder);
        try (InputStream in = EverydaySolvingTest.class.getResourceAsStream("/everyday-questions.tsv")) {
            everyday = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.substring(line.indexOf('\t') + 1).split("\t")))
                    .toList();
        }
    }

    @AfterAll
    static void close() throws IOException {
        sample.close();
    }

    @Test
    void everydayQuestionsGetAnAcceptableReplyAndNoneGetsANonWord() {
        Set<String> words = new HashSet<>(WORDS.tokens(String.join(" ", sampleLines)));
        everyday.forEach(row -> words.addAll(WORDS.tokens(String.join(" ", row))));
        List<String> unacceptable = new ArrayList<>();
        for (List<String> row : everyday) {
            String reply = first(sample.solve(row.get(0), row.get(1), row.get(2)));
            assertThat(words).containsAll(WORDS.tokens(reply));
            if (!row.subList(3, row.size()).contains(reply)) {
                unacceptable.add(row + " got " + reply);
            }
        }
        assertThat(everyday).hasSize(150);
        assertThat(unacceptable).hasSizeLessThanOrEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            We cook dinner.     | We cooked dinner.     | They open the door. | They opened the door. | generated
            WE COOK DINNER.     | WE COOKED DINNER.     | THEY OPEN THE DOOR. | THEY OPENED THE DOOR. | generated
            Is Tom here?        | Tom is here.          | Is the door open?   | The door is open.     | generated
            I like tea          | He likes tea          | I speak French      | He speaks French.     | attested
            I like tea          | I speak French        | He likes tea        | He speaks French.     | attested
            The bird sings.     | The birds sing.       | The boy plays.      | The boys play.        | generated
            We talk a lot.      | We talked a lot.      | We stop here.       | We stopped here.      | generated
            walk                | jump                  | walked              | jumped                | generated
            put                 | put                   | cut                 | cut                   | generated
            put                 | cut                   | Put                 | cut                   | generated
            They cook together. | They cooked together. | They play together. | They played together. | attested
            They cook together. | They cooked together. | They play together  | They played together. | attested
            I like tea          | I like coffee.        | I like hot tea.     | I like hot coffee.    | attested
            I like tea.         | I like coffee         | I like hot tea.     | I like hot coffee.    | attested
            Hi.                 | Hi                    | Bye now.            | Bye now               | generated
            """)
    void givesTheAnswerThatAPersonWould(String a, String b, String c, String d, String kind) {
        List<Answer> answers = sample.solve(a, b, c).answers();
        assertThat(answers).extracting(Answer::d).containsExactly(d);
        assertThat(answers.get(0).kind()).hasToString(kind);
        assertThat(sample.solve(a, b, c, SolveOptions.DEFAULT.withAttestedOnly(true))
                        .answers())
                .hasSize(kind.equals("attested") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            He is here.  | She is here.   | The soup is salty.
            I like tea.  | I like coffee. | The teacher is late.
            I like tea.  | I like coffee. | It is fine today.
            tea          | coffee         | teacher
            I see a man. | I see a woman. | The manager is busy.
            """)
    void oneWordIsNeverSplicedIntoAnother(String a, String b, String c) {
        for (Solution solution :
                List.of(sample.solve(a, b, c), Solving.withoutIndex(WORDS, a, b, c, SolveOptions.DEFAULT))) {
            assertThat(solution.answers()).isEmpty();
            assertThat(solution.reason()).isNotBlank();
        }
    }

    @Test
    void aRegularEndingIsOfferedWithNoCorpusOrATinyOne(@TempDir Path folder) throws IOException {
        String[] q = {"We cook dinner.", "We cooked dinner.", "They open the door."};
        assertThat(first(Solving.withoutIndex(WORDS, q[0], q[1], q[2], SolveOptions.DEFAULT)))
                .isEqualTo("They opened the door.");
        try (AnalogyIndex tiny = build(TestData.BASE, BuildOptions.DEFAULT, folder)) {
            assertThat(first(tiny.solve(q[0], q[1], q[2]))).isEqualTo("They opened the door.");
        }
    }

    @Test
    void aGuessBelowTheFloorIsWithheldWithTheReasonUnlessTheFloorIsLowered() {
        String[] q = {"I like tea.", "I like hot tea.", "She is happy."};
        Solution withheld = sample.solve(q[0], q[1], q[2]);
        assertThat(withheld.answers()).isEmpty();
        assertThat(withheld.withheld()).isPositive();
        assertThat(withheld.reason()).contains("nothing shows that", "hot", "try a C");
        assertThat(first(sample.solve(q[0], q[1], q[2], SolveOptions.DEFAULT.withMinScore(0))))
                .contains("hot");
        assertThat(sample.solve("cat", "cats", "dog", SolveOptions.DEFAULT.withMinScore(1))
                        .answers())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "chat, chat noir, chien, chien noir",
        "gato, gato negro, perro, perro negro",
        "talo, talossa, auto, autossa"
    })
    void anEnglishIndexAnswersAboutSingleWordsOfOtherLanguages(String a, String b, String c, String d) {
        assertThat(first(sample.solve(a, b, c))).isEqualTo(d);
    }

    @Test
    void anElidedWordClingsToTheNextOrIsNotUsed() {
        assertThat(first(Solving.withoutIndex(
                        WORDS, "Il aime le thé.", "J'aime le thé.", "Il adore ça.", SolveOptions.DEFAULT)))
                .isEqualTo("J'adore ça.");
        assertThat(first(Solving.withoutIndex(WORDS, "Il est là.", "Il parle là.", "C'est bon.", SolveOptions.DEFAULT)))
                .doesNotContain("' ");
    }

    @ParameterizedTest
    @CsvSource({
        "WORD,,false",
        "WORD,least,false",
        "WORD,most,true",
        "SPACE,,false",
        "CHAR,,false",
        "BPE,,false",
        "UNIGRAM,least,false"
    })
    void whateverSolveGivesCheckAccepts(Scheme scheme, String mask, boolean keepCase, @TempDir Path folder)
            throws IOException {
        Random random = new Random(15);
        BuildOptions options = BuildOptions.DEFAULT
                .withScheme(scheme)
                .withKeepCase(keepCase)
                .withMask(mask == null ? null : MaskRule.parse(mask));
        Set<Level> levels = new HashSet<>();
        try (AnalogyIndex index = build(sampleLines.subList(0, 300), options, folder)) {
            for (List<String> row : everyday) {
                List<String> q = new ArrayList<>(row.subList(0, 3));
                if (random.nextInt(3) == 0) {
                    q.set(2, sampleLines.get(random.nextInt(300)));
                }
                int odd = random.nextInt(3);
                q.set(odd, retyped(q.get(odd), random));
                int exchange = random.nextInt(2);
                String b = q.get(1 + exchange);
                String c = q.get(2 - exchange);
                List<Answer> answers = index.solve(
                                q.get(0), b, c, SolveOptions.DEFAULT.withTop(3).withMinScore(0))
                        .answers();
                for (Answer answer : answers) {
                    String d = keepCase ? answer.d() : answer.d().toUpperCase(Locale.ROOT);
                    Check check = index.check(q.get(0), b, c, d + " ");
                    assertThat(check.level()).as("%s", check).isNotNull();
                    levels.add(check.level());
                }
                assertThat(answers).extracting(Answer::d).doesNotHaveDuplicates();
                assertThat(answers)
                        .startsWith(index.solve(
                                        q.get(0),
                                        b,
                                        c,
                                        SolveOptions.DEFAULT.withTop(1).withMinScore(0))
                                .answers()
                                .toArray(Answer[]::new));
            }
        }
        assertThat(levels).contains(Level.TOKENS, Level.INFLECTION);
    }

    private static String retyped(String text, Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> text.replaceAll("\\.$", "");
            case 1 -> text.toUpperCase(Locale.ROOT);
            case 2 -> " " + text + "  ";
            default -> text;
        };
    }

    @Test
    void aLetterIsDoubledWhereTheQuestionShowsIt() {
        assertThat(first(sample.solve("He stops.", "He stopped.", "He plans."))).isEqualTo("He planned.");
        Map<String, String> forms = Map.of(
                "plan", "planned", "drop", "dropped", "help", "helped", "open", "opened", "rain", "rained", "fix",
                "fixed");
        Inflection doubling = Inflection.between("stop", "stopped").orElseThrow();
        forms.forEach((word, form) -> assertThat(doubling.formsOf(word)).first().isEqualTo(form));
    }

    @Test
    void aSmallCorpusLendsNoEndingFromWordsThatAreAlikeByChance(@TempDir Path folder) throws IOException {
        try (AnalogyIndex small = build(sampleLines.subList(0, 400), BuildOptions.DEFAULT, folder)) {
            // These lines have "can" and "Canada".
            assertThat(first(small.solve("I stop.", "I stopped.", "I open."))).isEqualTo("I opened.");
            assertThat(first(small.solve("He stops.", "He stopped.", "He plans.")))
                    .isEqualTo("He planned.");
        }
    }

    @Test
    void aWordListOfCharactersFollowsTheDoubling(@TempDir Path folder) throws IOException {
        List<String> words = List.of("big", "bigger", "hot", "tall", "taller");
        try (AnalogyIndex list = build(words, BuildOptions.DEFAULT.withScheme(Scheme.CHAR), folder)) {
            assertThat(first(list.solve("big", "bigger", "hot"))).isEqualTo("hotter");
            assertThat(first(list.solve("big", "bigger", "tall"))).isEqualTo("taller");
        }
    }

    @Test
    void naturalRussianQuestionsAreAnsweredOrRefused(@TempDir Path folder) throws IOException {
        List<String[]> questions = TestData.lines("questions/natural-ru.tsv").stream()
                .map(line -> line.split("\t", -1))
                .toList();
        Set<List<String>> answers = new HashSet<>();
        questions.forEach(q -> answers.add(WORDS.tokens(q[3])));
        List<String> corpus = new ArrayList<>(TestData.lines("corpora/tatoeba/ru.txt.gz"));
        corpus.removeIf(line -> answers.contains(WORDS.tokens(line)));
        try (AnalogyIndex index = build(corpus, BuildOptions.DEFAULT, folder)) {
            List<String[]> wrong = questions.stream()
                    .filter(q -> !WORDS.tokens(first(index.solve(q[0], q[1], q[2])))
                            .equals(WORDS.tokens(q[3].isEmpty() ? "-" : q[3])))
                    .toList();
            assertThat(wrong).filteredOn(q -> q[3].isEmpty()).hasSizeLessThanOrEqualTo(250 / 100);
            assertThat(wrong).filteredOn(q -> !q[3].isEmpty()).hasSizeLessThanOrEqualTo(346 * 7 / 100);
        }
    }

    private static String first(Solution solution) {
        return solution.answers().isEmpty() ? "-" : solution.answers().get(0).d();
    }

    private static AnalogyIndex build(List<String> lines, BuildOptions options, Path folder) {
        new IndexBuilder(options).build(RawCorpus.of(lines), folder);
        return AnalogyIndex.open(folder);
    }
}
