package org.analogyindex.bench;

import static org.analogyindex.bench.SolvingBenchmark.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.result.Solution.Kind;

/**
 * Prints how {@code solve} does on questions as people ask them, and how well its scores are calibrated. The data is in
 * the folder that ANALOGY_TEST_DATA names. Each argument is a language; one with no question file has its questions
 * {@linkplain MinedQuestions mined}.
 */
public final class NaturalBenchmark {
    private static final List<String> LANGUAGES = List.of("en", "fr", "ru", "de", "pl", "fi", "tr");

    /** Where the bands of scores start. */
    private static final double[] BANDS = {0, 0.6, 0.9};

    private final int[] replies = new int[BANDS.length];
    private final int[] rightReplies = new int[BANDS.length];
    private final double[] scores = new double[BANDS.length];

    private NaturalBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path root = SolvingBenchmark.dataFolder();
        NaturalBenchmark benchmark = new NaturalBenchmark();
        print("%-8s %10s %7s %22s %9s", "Language", "answerable", "right", "unanswerable answered", "new word");
        for (String language : args.length == 0 ? LANGUAGES : List.of(args)) {
            benchmark.measure(root, language);
        }
        print("%n%-10s %8s %11s %7s", "Score from", "answers", "mean score", "right");
        for (int band = 0; band < BANDS.length; band++) {
            double count = benchmark.replies[band];
            print(
                    "%-10.1f %8.0f %11.3f %7.3f",
                    BANDS[band], count, benchmark.scores[band] / count, benchmark.rightReplies[band] / count);
        }
    }

    private void measure(Path root, String language) throws IOException {
        List<String> lines =
                SolvingBenchmark.lines(root.resolve("corpora/tatoeba/" + language + ".txt.gz"), Long.MAX_VALUE);
        Tokenizer words = Tokenizer.of(Scheme.WORD, false).withRules(LanguageRules.judge(lines));
        Path file = root.resolve("questions/natural-" + language + ".tsv");
        List<Analogy> questions = Files.exists(file) ? read(file) : MinedQuestions.of(lines, words);
        List<String> corpus = SolvingBenchmark.without(lines, questions, words);
        Set<String> vocabulary = new HashSet<>();
        corpus.forEach(line -> vocabulary.addAll(words.tokens(line)));
        long answerable = questions.stream().filter(q -> !q.d().isEmpty()).count();
        int given = 0;
        int right = 0;
        int uncalledFor = 0;
        int withNewWord = 0;
        try (AnalogyIndex index = SolvingBenchmark.index(corpus, Scheme.WORD)) {
            for (Analogy q : questions) {
                for (Answer answer : index.solve(q.a(), q.b(), q.c()).answers().stream()
                        .limit(1)
                        .toList()) {
                    List<String> d = words.tokens(answer.d());
                    List<String> asked = words.tokens(q.b() + " " + q.c());
                    boolean isRight = d.equals(words.tokens(q.d()));
                    given++;
                    right += isRight ? 1 : 0;
                    uncalledFor += q.d().isEmpty() ? 1 : 0;
                    withNewWord +=
                            d.stream().allMatch(word -> vocabulary.contains(word) || asked.contains(word)) ? 0 : 1;
                    countScore(answer, isRight);
                }
            }
        }
        print(
                "%-8s %10d %6.1f%% %15d of %3d %8.1f%%",
                language,
                answerable,
                100.0 * right / answerable,
                uncalledFor,
                questions.size() - answerable,
                100.0 * withNewWord / given);
    }

    private void countScore(Answer answer, boolean isRight) {
        if (answer.kind() == Kind.GENERATED) {
            int band = BANDS.length - 1;
            while (answer.score() < BANDS[band]) {
                band--;
            }
            replies[band]++;
            rightReplies[band] += isRight ? 1 : 0;
            scores[band] += answer.score();
        }
    }

    /** Four columns, of which the last may be empty. */
    private static List<Analogy> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Analogy(cells[0], cells[1], cells[2], cells[3]))
                .toList();
    }
}
