package org.analogyindex.searcher.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.internal.subword.SubwordTrainer;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.result.Solution.Kind;
import org.analogyindex.searcher.solve.SolveOptions;
import org.analogyindex.solver.internal.lemmas.LemmaSolver;
import org.analogyindex.solver.internal.text.Question;
import org.analogyindex.solver.internal.writing.Generator;
import org.analogyindex.testing.RandomCorpora;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolvingTest {
    private static final SolveOptions FIVE = SolveOptions.DEFAULT.withTop(5);
    private static final int SAMPLE = 2000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"BPE", "UNIGRAM"})
    void piecesAreJoinedIntoWords(Scheme scheme) {
        Tokenizer pieces = Tokenizer.of(scheme, false, SubwordTrainer.train(scheme, TestData.BASE, 30));
        Generator.Result solution = new Generator(pieces).generate("I like tea.", "I like coffee.", "Tom’s 😀 tea.", 1);
        assertThat(solution.answers()).extracting(Generator.Written::text).containsExactly("Tom’s 😀 coffee.");
    }

    @Test
    void attestedAnswersComeFirstAndAreNotRepeated() throws IOException {
        try (AnalogyIndex index = build(List.of("We hot want milk."), BuildOptions.DEFAULT)) {
            String[] q = {"I like tea", "I like hot tea", "We want milk."};
            assertThat(index.solve(q[0], q[1], q[2]).answers())
                    .containsExactly(
                            new Answer("We hot want milk.", Kind.ATTESTED, 3, Scheme.WORD, Check.Level.TOKENS, 1));
            List<Answer> three = index.solve(q[0], q[1], q[2], SolveOptions.DEFAULT.withTop(3))
                    .answers();
            assertThat(three).extracting(Answer::kind).containsExactly(Kind.ATTESTED, Kind.GENERATED);
            assertThat(three.get(1).d())
                    .as("the only other order that is a sentence")
                    .isEqualTo("We want hot milk.");
            assertThat(index.solve(q[0], q[1], q[2], FIVE.withAttestedOnly(true))
                            .answers())
                    .hasSize(1);

            Solution none = index.solve("a", "a b", "c", FIVE.withAttestedOnly(true));
            assertThat(none.answers()).isEmpty();
            assertThat(none.reason()).contains("no sentence of the index");
        }
    }

    @Test
    void theIndexChoosesThePlaceOfAWordAndItsCapital() throws IOException {
        List<String> corpus = List.of("They say that we lost.", "We saw Mary.", "So they ran.");
        try (AnalogyIndex index = build(corpus, BuildOptions.DEFAULT)) {
            assertThat(best(index.solve("I think it rains.", "I think that it rains.", "My old friends say we won.")))
                    .isEqualTo("My old friends say that we won.");
            assertThat(best(index.solve("You came.", "Well, you came.", "Mary left.")))
                    .isEqualTo("Well, Mary left.");
            assertThat(best(index.solve("Tom came.", "Well, Tom came.", "They left.")))
                    .isEqualTo("Well, they left.");
        }
    }

    @ParameterizedTest
    @EnumSource(Scheme.class)
    void everyGeneratedAnswerPassesCheckWithItsDegree(Scheme scheme) throws IOException {
        Random random = new Random(8);
        int generated = 0;
        for (int seed : new int[] {2, 6}) {
            List<String> lines = new ArrayList<>(RandomCorpora.lines(seed, " "));
            lines.addAll(RandomCorpora.lines(seed, ""));
            BuildOptions options =
                    BuildOptions.DEFAULT.withScheme(scheme).withMask(seed == 2 ? null : MaskRule.parse("least"));
            options = scheme == Scheme.MORPH ? options.withLexicon("en") : options;
            try (AnalogyIndex index = build(lines, options)) {
                for (int round = 0; round < 120; round++) {
                    int at = random.nextInt(lines.size() - 1);
                    String a = lines.get(at);
                    String b = lines.get(at + 1);
                    String c = lines.get(random.nextInt(lines.size())) + " " + a;
                    for (Answer d : index.solve(a, b, c, FIVE).answers()) {
                        Check check = index.check(a, b, c, d.d());
                        assertThat(tuple(check.holds(), check.degree()))
                                .as("%s", check)
                                .isEqualTo(tuple(true, d.degree()));
                        generated += d.kind() == Kind.GENERATED ? 1 : 0;
                    }
                }
            }
        }
        assertThat(generated).isGreaterThan(200);
    }

    @Test
    void aSampleOfTheSentenceQuestionsIsAnswered() throws IOException {
        List<String[]> questions = questions("questions/sentences.tsv");
        Set<String> answers = questions.stream().map(q -> q[3]).collect(Collectors.toSet());
        List<String> corpus = new ArrayList<>(TestData.lines("corpora/tatoeba/en.tok.txt.gz", 100_000));
        corpus.removeIf(answers::contains);
        try (AnalogyIndex index = build(corpus, BuildOptions.DEFAULT.withScheme(Scheme.SPACE))) {
            List<Integer> ranks = ranks(questions, q -> index.solve(q[0], q[1], q[2], FIVE));
            assertThat(Collections.frequency(ranks, 0)).isGreaterThanOrEqualTo(SAMPLE * 95 / 100);
            assertThat(Collections.frequency(ranks, -1)).isLessThanOrEqualTo(SAMPLE * 4 / 100);
        }
    }

    @Test
    void aSampleOfTheWordQuestionsIsAnswered() {
        Tokenizer characters = Tokenizer.of(Scheme.CHAR, false);
        List<Integer> ranks = ranks(
                questions("questions/words.tsv"),
                q -> Solving.withoutIndex(characters, q[0], q[1], q[2], SolveOptions.DEFAULT));
        assertThat(Collections.frequency(ranks, 0)).isGreaterThanOrEqualTo(SAMPLE * 98 / 100);
    }

    @Test
    void inflectionsAreAnsweredUnderTheWordSchemeToo() {
        Tokenizer words = Tokenizer.of(Scheme.WORD, false);
        // The file has forms such as "yous", which are refused because the lexicon has C's word but not them.
        Predicate<String[]> needsNewWord = q -> {
            LemmaSolver lexicon = LemmaSolver.of(new Question(q[0], q[1], q[2]), null);
            return lexicon != null && lexicon.knows(q[2]) && !lexicon.knows(q[3]);
        };
        List<Integer> ranks = ranks(
                questions("questions/words.tsv").stream()
                        .limit(2 * SAMPLE)
                        .filter(needsNewWord.negate())
                        .toList(),
                q -> Solving.withoutIndex(words, q[0], q[1], q[2], SolveOptions.DEFAULT));
        assertThat(Collections.frequency(ranks, 0)).isGreaterThanOrEqualTo(SAMPLE * 98 / 100);
    }

    private static List<String[]> questions(String file) {
        List<String> lines = new ArrayList<>(TestData.lines(file));
        Collections.shuffle(lines, new Random(9));
        return lines.stream().map(line -> line.split("\t")).toList();
    }

    private static List<Integer> ranks(List<String[]> questions, Function<String[], Solution> solver) {
        return questions.stream()
                .limit(SAMPLE)
                .map(q -> solver.apply(q).answers().stream()
                        .map(Answer::d)
                        .toList()
                        .indexOf(q[3]))
                .toList();
    }

    private static String best(Solution solution) {
        return solution.answers().get(0).d();
    }

    private AnalogyIndex build(List<String> lines, BuildOptions options) {
        new IndexBuilder(options).build(RawCorpus.of(lines), folder);
        return AnalogyIndex.open(folder);
    }
}
