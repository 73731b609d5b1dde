package org.analogyindex.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.solve.IndexCorpus;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.forms.Clue;
import org.analogyindex.solver.internal.forms.FormCandidate;
import org.analogyindex.solver.internal.forms.Inflector;
import org.analogyindex.solver.internal.forms.WordCache;
import org.analogyindex.solver.internal.order.Measure;
import org.analogyindex.solver.internal.order.OrderSolver;
import org.analogyindex.solver.internal.paradigm.FormGuesser;
import org.analogyindex.solver.internal.text.TokenizedText;
import org.analogyindex.solver.internal.weights.Weights;
import org.analogyindex.solver.internal.writing.Generator;
import org.jspecify.annotations.Nullable;

/**
 * Fits the solver's {@link Weights}, and prints their file. The data is in the folder that ANALOGY_TEST_DATA names. No
 * weight affects which options a question has, so the result does not depend on the weights that are in use.
 *
 * <p>Questions are drawn from German, Polish and Turkish, and from English lines that {@code sentences.tsv} does not use.
 * They are asked with no corpus, and of corpora of several sizes that lack its answer.
 */
public final class WeightFitter {
    private static final int LINES = 50_000;
    private static final int[] CORPUS_SIZES = {1500, 8000, LINES};
    private static final int ORDER_QUESTIONS = 2000;
    private static final int MADE_ORDER_QUESTIONS = 200;
    private static final int WORD_QUESTIONS = 200;

    /** One in so many mined questions is asked again with an unrelated C, and then counts as having no answer. */
    private static final int ONE_UNRELATED_IN = 10;

    /** The mean of each weight's prior. It says whether a clue speaks for or against, and a weight keeps its sign. */
    private static final Map<Double, String> PRIOR = Map.of(
            5.0,
            "ONLY_WORD",
            2.0,
            "ANY REAL",
            1.0,
            "SAME_BEFORE SAME_BEFORE_IN_C SAME_AFTER SAME_FROM_START SAME_FROM_END SEEN_TO_CHANGE",
            0.5,
            "PAIR_AFFINITY TRIPLE_AFFINITY SAME_END FITS_HERE SEEN_IN_MODELS_PLACE REAL_AND_REGULAR"
                    + " VOTES WHOLE_FORM HEAD TAIL DETOURS LETTERS LENGTH",
            -2.0,
            "END_NOT_KEPT TWO_LETTERS STAYS_IN_B OTHER_PLACE OTHER_AS_FIRST REAL_THOUGH_CLASH",
            -4.0,
            "UNUSUAL_ENDINGS NO_FORM",
            -8.0,
            "NEW_BY_PREFIX HOLDS_MODEL");

    private static final double PRIOR_OF_THE_REST = -1;

    /** The clues that only a corpus gives. Their weights fade to 0 as it shrinks. */
    private static final Set<Clue> OF_A_CORPUS = EnumSet.of(Clue.OTHER_ENDINGS);

    static {
        OF_A_CORPUS.addAll(EnumSet.range(Clue.UNUSUAL_ENDINGS, Clue.NEW_THOUGH_COMMON));
        OF_A_CORPUS.addAll(EnumSet.range(Clue.REAL_AND_REGULAR, Clue.REAL_THOUGH_DISPUTED));
    }

    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);
    private static final double[] NO_CLUES = new double[Clue.values().length];

    private final Path root = SolvingBenchmark.dataFolder();
    private final Random random = new Random(1);
    private final ChoiceModel order = new ChoiceModel();
    private final ChoiceModel withCorpus = new ChoiceModel();
    private final ChoiceModel withoutCorpus = new ChoiceModel();

    private WeightFitter() {}

    public static void main(String[] args) throws IOException {
        WeightFitter fitter = new WeightFitter();
        fitter.learn(fitter.lines("en.tok", SolvingBenchmark.CORPUS_LINES), "english");
        fitter.learn(fitter.lines("de", 0), "german");
        fitter.learn(fitter.lines("tr", 0), "turkish");
        fitter.learn(fitter.lines("pl", 0), null);
        print(Weights.ORDER, Measure.values(), fitter.order);
        print(Weights.FORM_WITH_CORPUS, Clue.values(), fitter.withCorpus);
        print(Weights.FORM_WITHOUT_CORPUS, Clue.values(), fitter.withoutCorpus);
        print(Weights.TABLE_FORM, FormGuesser.Support.values(), TableChoices.read(fitter.root));
    }

    private static void print(String name, Enum<?>[] names, ChoiceModel model) {
        System.out.printf(Locale.ROOT, "# Written by WeightFitter, from %d choices.\n", model.size());
        double[] weights = model.fit(
                Arrays.stream(names).mapToDouble(each -> prior(name, each)).toArray());
        for (int i = 0; i < names.length; i++) {
            System.out.printf(Locale.ROOT, "%s\t%s\t%.2f\n", name, names[i].name(), weights[i]);
        }
    }

    private static double prior(String model, Enum<?> name) {
        if (model.equals(Weights.FORM_WITHOUT_CORPUS) && OF_A_CORPUS.contains(name)) {
            return 0;
        }
        return PRIOR.keySet().stream()
                .filter(mean ->
                        List.of(PRIOR.getOrDefault(mean, "").split(" ", -1)).contains(name.name()))
                .findAny()
                .orElse(PRIOR_OF_THE_REST);
    }

    private List<String> lines(String corpus, int skipped) throws IOException {
        return SolvingBenchmark.lines(root.resolve("corpora/tatoeba/" + corpus + ".txt.gz"), skipped + LINES)
                .subList(skipped, skipped + LINES);
    }

    private void learn(List<String> lines, @Nullable String table) throws IOException {
        MadeQuestions maker = new MadeQuestions(lines, WORDS, random);
        List<Analogy> orders = SolvingBenchmark.draw(lines, Scheme.WORD).subList(0, ORDER_QUESTIONS);
        List<Analogy> mined = MinedQuestions.of(lines, WORDS).stream()
                .filter(q -> !q.d().isEmpty())
                .toList();
        List<Analogy> words = table == null ? List.of() : aboutWords(table, lines);
        askOrders(Stream.generate(maker::aboutOrder).limit(MADE_ORDER_QUESTIONS).toList(), null);
        askForms(withVariants(mined, maker), null);
        askForms(words, null);
        for (int size : CORPUS_SIZES) {
            // Without all the mined answers, a large corpus would show hardly any word to change.
            List<Analogy> asked = size == LINES ? mined.subList(0, mined.size() / 3) : mined;
            List<String> rest = new ArrayList<>(SolvingBenchmark.without(
                    lines, Stream.concat(orders.stream(), asked.stream()).toList(), WORDS));
            Collections.shuffle(rest, random);
            try (StoredIndex index =
                    SolvingBenchmark.index(rest.subList(0, Math.min(size, rest.size())), Scheme.WORD)) {
                Corpus corpus = new IndexCorpus(index.ids().newReader());
                askOrders(size == LINES ? orders : orders.subList(0, ORDER_QUESTIONS / 10), corpus);
                askForms(withVariants(asked, maker), corpus);
                askForms(words, corpus);
            }
        }
    }

    private List<Analogy> withVariants(List<Analogy> mined, MadeQuestions maker) {
        List<Analogy> questions = new ArrayList<>(mined);
        for (Analogy q : mined) {
            questions.add(maker.aboutForm(q));
            if (random.nextInt(ONE_UNRELATED_IN) == 0) {
                questions.add(new Analogy(q.a(), q.b(), maker.corpus().get(random.nextInt(LINES)), ""));
            }
        }
        return questions;
    }

    /** Questions about single words of a corpus, from a table of lemma, form and tags. A and C end in the same letter. */
    private List<Analogy> aboutWords(String table, List<String> lines) throws IOException {
        Set<String> known = new HashSet<>();
        lines.forEach(line -> known.addAll(WORDS.tokens(line)));
        List<Analogy> questions = new ArrayList<>();
        Map<String, String[]> models = new HashMap<>();
        for (String row :
                SolvingBenchmark.lines(root.resolve("morphology/" + table + "-train.tsv.gz"), Long.MAX_VALUE)) {
            String[] cells = WORDS.normalize(row).split(" ", -1);
            if (cells.length == 3 && known.contains(cells[0]) && !cells[0].equals(cells[1])) {
                String[] model = models.put(cells[2] + cells[0].charAt(cells[0].length() - 1), cells);
                if (model != null && questions.size() < WORD_QUESTIONS) {
                    questions.add(new Analogy(model[0], model[1], cells[0], cells[1]));
                }
            }
        }
        return questions;
    }

    private void askOrders(List<Analogy> orders, @Nullable Corpus corpus) {
        Tokenizer words = corpus == null ? WORDS : corpus.tokenizer();
        for (Analogy q : orders) {
            Map<List<String>, double[]> measures = OrderSolver.onWords(
                            words.tokens(q.a()),
                            words.tokens(q.b()),
                            words.tokens(q.c()),
                            corpus == null ? null : corpus.ngrams())
                    .measuresOfFirstRound();
            double[] right = measures.get(words.tokens(q.d()));
            if (right != null) { // Sorted, since their ranks depend on the weights that are in use.
                order.add(measures.values().stream().sorted(Arrays::compare).toList(), right);
            }
        }
    }

    private void askForms(List<Analogy> forms, @Nullable Corpus corpus) {
        Generator generator = corpus == null ? new Generator(WORDS) : Generator.of(corpus);
        Tokenizer words = generator.tokenizer();
        Inflector inflector = new Inflector(generator, corpus, new WordCache());
        for (Analogy q : forms) {
            TokenizedText c = new TokenizedText(words, q.c());
            List<FormCandidate> candidates =
                    inflector.candidates(new TokenizedText(words, q.a()), new TokenizedText(words, q.b()), c);
            addForms(corpus == null ? withoutCorpus : withCorpus, candidates, c.tokens(), words.tokens(q.d()));
        }
    }

    /** One choice of the word that changes, if any does. If its form is new, a second of whether that is the right one. */
    private static void addForms(ChoiceModel model, List<FormCandidate> candidates, List<String> c, List<String> d) {
        List<double[]> options = new ArrayList<>(List.of(NO_CLUES));
        double[] right = NO_CLUES;
        for (FormCandidate each : candidates) {
            double[] clues = each.clues().ofChoice();
            options.add(clues);
            boolean changes = c.size() == d.size() && !c.get(each.position()).equals(d.get(each.position()));
            boolean isRight = changes && each.form().equals(d.get(each.position()));
            if (isRight || (changes && each.isNew())) {
                right = clues;
            }
            if (changes && each.isNew()) {
                double[] real = each.clues().ofBeingReal();
                model.add(List.of(NO_CLUES, real), isRight ? real : NO_CLUES);
            }
        }
        model.add(options, right);
    }
}
