package org.analogyindex.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.solve.Solving;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/**
 * Prints the accuracy and the speed of {@code solve}. The data is in the folder that ANALOGY_TEST_DATA names. Each
 * argument is a further TSV file of word questions, to be solved on characters with no index.
 */
public final class SolvingBenchmark {
    static final int CORPUS_LINES = 100_000;
    private static final int DRAWN_QUESTIONS = 5000;
    private static final long NANOS_A_RUN = 3_000_000_000L;
    private static final SolveOptions FIVE = SolveOptions.DEFAULT.withTop(5);
    private static final Tokenizer CHARACTERS = Tokenizer.of(Scheme.CHAR, false);

    private SolvingBenchmark() {}

    public static void main(String[] args) throws IOException {
        String root = dataFolder().toString();
        List<Analogy> sentences = questions(Path.of(root, "questions/sentences.tsv"));
        List<Analogy> words = questions(Path.of(root, "questions/words.tsv"));
        List<String> english = lines(Path.of(root, "corpora/tatoeba/en.tok.txt.gz"), CORPUS_LINES);
        List<String> french = lines(Path.of(root, "corpora/tatoeba/fr.txt.gz"), CORPUS_LINES);
        Tokenizer word = Tokenizer.of(Scheme.WORD, false);
        List<String> frenchTokens =
                french.stream().map(line -> String.join(" ", word.tokens(line))).toList();
        List<String> rawEnglish = lines(Path.of(root, "corpora/tatoeba/en.txt.gz"), CORPUS_LINES);

        print("%-44s %9s %7s %7s %6s %9s", "Questions", "number", "first", "in five", "none", "cut short");
        heldOut("sentences.tsv, space", english, Scheme.SPACE, sentences);
        heldOut("French, tokenised, space", frenchTokens, Scheme.SPACE, draw(frenchTokens, Scheme.SPACE));
        heldOut("French, raw, word", french, Scheme.WORD, draw(french, Scheme.WORD));
        heldOut("English, raw, word", rawEnglish, Scheme.WORD, draw(rawEnglish, Scheme.WORD));
        accuracy("words.tsv, char, no index", words, q -> spell(q, FIVE));
        for (String file : args) {
            accuracy(file + ", char, no index", questions(Path.of(file)), q -> spell(q, FIVE));
        }

        print("%nWarm, on %d threads:", Parallel.allCores());
        rate("generated, words.tsv", words, q -> spell(q, SolveOptions.DEFAULT));
        try (AnalogyIndex index = index(without(english, sentences, Tokenizer.of(Scheme.SPACE, false)), Scheme.SPACE)) {
            rate("generated, sentences.tsv", sentences, q -> index.solve(q.a(), q.b(), q.c()));
        }
        try (AnalogyIndex index = index(english, Scheme.SPACE)) {
            rate("attested, sentences.tsv", sentences, q -> index.solve(q.a(), q.b(), q.c()));
            print("%nOne reply to three long sentences:");
            Random random = new Random(1);
            for (int types : new int[] {1, 2, 26}) {
                Analogy q = new Analogy(
                        letters(random, 998, types), letters(random, 999, types), letters(random, 1000, types), "");
                reply("1,000 tokens of " + types + " types", q, x -> index.solve(x.a(), x.b(), x.c()));
            }
            Analogy run = new Analogy("a".repeat(4000), "a".repeat(4001), "a".repeat(4002), "");
            reply("one character 4,000 times", run, q -> spell(q, SolveOptions.DEFAULT));
        }
    }

    static Path dataFolder() {
        String root = System.getenv("ANALOGY_TEST_DATA");
        if (root == null) {
            throw new IllegalStateException("set ANALOGY_TEST_DATA to the folder that holds corpora/ and questions/");
        }
        return Path.of(root);
    }

    private static Solution spell(Analogy q, SolveOptions options) {
        return Solving.withoutIndex(CHARACTERS, q.a(), q.b(), q.c(), options);
    }

    private static void heldOut(String name, List<String> corpus, Scheme scheme, List<Analogy> questions)
            throws IOException {
        try (AnalogyIndex index = index(without(corpus, questions, Tokenizer.of(scheme, false)), scheme)) {
            accuracy(name, questions, q -> index.solve(q.a(), q.b(), q.c(), FIVE));
        }
    }

    /** The corpus less every line that has the tokens of an answer. */
    static List<String> without(List<String> corpus, List<Analogy> questions, Tokenizer tokenizer) {
        Set<List<String>> answers =
                questions.stream().map(q -> tokenizer.tokens(q.d())).collect(Collectors.toSet());
        return corpus.stream()
                .filter(line -> !answers.contains(tokenizer.tokens(line)))
                .toList();
    }

    /** A seeded sample of a corpus's analogies, each in a random one of its eight forms. */
    static List<Analogy> draw(List<String> corpus, Scheme scheme) throws IOException {
        Random random = new Random(1);
        try (AnalogyIndex index = index(corpus, scheme)) {
            List<Analogy> all = new ArrayList<>(index.analogies().toList());
            Collections.shuffle(all, random);
            return all.stream()
                    .limit(DRAWN_QUESTIONS)
                    .map(q -> random.nextBoolean() ? q : new Analogy(q.b(), q.a(), q.d(), q.c()))
                    .map(q -> random.nextBoolean() ? q : new Analogy(q.c(), q.d(), q.a(), q.b()))
                    .map(q -> random.nextBoolean() ? q : new Analogy(q.a(), q.c(), q.b(), q.d()))
                    .toList();
        }
    }

    private static void accuracy(String name, List<Analogy> questions, Function<Analogy, Solution> solver) {
        int first = 0;
        int inFive = 0;
        int none = 0;
        int cutShort = 0;
        for (Analogy question : questions) {
            Solution solution = solver.apply(question);
            int rank = solution.answers().stream()
                    .map(Solution.Answer::d)
                    .toList()
                    .indexOf(Normalization.singleSpaced(question.d()));
            first += rank == 0 ? 1 : 0;
            inFive += rank >= 0 ? 1 : 0;
            none += solution.answers().isEmpty() ? 1 : 0;
            cutShort += solution.cutShort() ? 1 : 0;
        }
        int n = questions.size();
        print("%-44s %,9d %6.2f%% %6.2f%% %6d %9d", name, n, 100.0 * first / n, 100.0 * inFive / n, none, cutShort);
    }

    private static void rate(String name, List<Analogy> questions, Function<Analogy, Solution> solver) {
        perSecond(questions, solver);
        print("%-44s %,9.0f a second", name, perSecond(questions, solver));
    }

    private static double perSecond(List<Analogy> questions, Function<Analogy, Solution> solver) {
        Solution[] replies = new Solution[questions.size()];
        long start = System.nanoTime();
        long done = 0;
        while (System.nanoTime() - start < NANOS_A_RUN) {
            Parallel.run(Parallel.allCores(), replies.length, () -> i -> replies[i] = solver.apply(questions.get(i)));
            done += replies.length;
        }
        return done * 1e9 / (System.nanoTime() - start);
    }

    private static void reply(String name, Analogy question, Function<Analogy, Solution> solver) {
        long start = System.nanoTime();
        Solution solution = solver.apply(question);
        String outcome =
                (solution.answers().isEmpty() ? "no answer" : "answered") + (solution.cutShort() ? ", cut short" : "");
        print("%-44s %,9.0f ms, %s", name, (System.nanoTime() - start) / 1e6, outcome);
    }

    private static String letters(Random random, int count, int types) {
        return random.ints(count, 'a', 'a' + types)
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
    }

    static StoredIndex index(List<String> lines, Scheme scheme) throws IOException {
        BuildOptions options = BuildOptions.DEFAULT.withScheme(scheme);
        Directory directory = new ByteBuffersDirectory();
        new BuildPipeline(options, Progress.NONE)
                .build(TokenizedCorpus.of(CorpusTexts.of(lines), options, Progress.NONE), directory, "benchmark");
        return StoredIndex.open(directory, "benchmark");
    }

    private static List<Analogy> questions(Path file) {
        List<Analogy> questions = new ArrayList<>();
        QuestionReader.read(file.toString(), 4, UTF_8, row -> {
            List<String> cells = row.cells();
            questions.add(new Analogy(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));
        });
        return questions;
    }

    static List<String> lines(Path gzipped, long limit) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(gzipped))) {
            return new String(in.readAllBytes(), UTF_8).lines().limit(limit).toList();
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not on the class path.
    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
