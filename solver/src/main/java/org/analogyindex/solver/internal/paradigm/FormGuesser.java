package org.analogyindex.solver.internal.paradigm;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.solver.internal.weights.Weights;
import org.jspecify.annotations.Nullable;

/** Guesses the forms that a table lacks. Thread-safe. */
public final class FormGuesser {
    /** Longer words are not aligned, since the work grows with the square of their length. */
    public static final int LONGEST_WORD = 200;

    /** How many forms show which letters are vowels, and what words look like. */
    private static final int SAMPLE = 10_000;

    /** What speaks for a form. Its worth is their weighted sum. */
    public enum Support {
        VOTES,
        WHOLE_FORM,
        HEAD,
        TAIL,
        DETOURS,
        LETTERS,
        /** Makes up for the letter model, to which every longer form is less likely. */
        LENGTH
    }

    private static final double[] WEIGHTS = Weights.of(Weights.TABLE_FORM, Support.values());

    private final FormTable table;
    private final Sounds sounds;
    private final ModelPairs models;
    private final LetterModel letters;

    public FormGuesser(FormTable table) {
        this.table = table;
        List<String> sample = table.sample(SAMPLE);
        sounds = new Sounds(sample);
        models = new ModelPairs(table, sounds);
        letters = new LetterModel(sample);
    }

    /** The likeliest form of a lemma, which need not be in the table, or null if no other row's change fits. */
    public @Nullable FormGuess guess(String lemma, TagColumn column) {
        if (!sounds.knowsALetterOf(lemma)) {
            return null;
        }
        CellEvidence evidence = new CellEvidence(table, models, sounds, lemma, column);
        List<String> forms = List.copyOf(evidence.candidates());
        if (forms.isEmpty()) {
            return null;
        }
        double[] worth = new double[forms.size()];
        int best = 0;
        for (int i = 0; i < worth.length && worth.length > 1; i++) {
            worth[i] = Weights.sum(WEIGHTS, support(evidence, forms.get(i)));
            best = worth[i] > worth[best] ? i : best;
        }
        double odds = 0;
        for (double each : worth) {
            odds += StrictMath.exp(each - worth[best]);
        }
        return new FormGuess(forms.get(best), 1 / odds, evidence.analogyFor(forms.get(best)));
    }

    /** Each form that {@link #guess} weighs, with its {@link Support}, for fitting the weights. */
    public Map<String, double[]> options(String lemma, TagColumn column) {
        CellEvidence evidence = new CellEvidence(table, models, sounds, lemma, column);
        Map<String, double[]> options = new LinkedHashMap<>();
        evidence.candidates().forEach(form -> options.put(form, support(evidence, form)));
        return options;
    }

    private double[] support(CellEvidence evidence, String form) {
        return new double[] {
            evidence.votesFor(form),
            evidence.logShare(form),
            evidence.logHeadShare(form),
            evidence.logTailShare(form),
            evidence.logDetourShare(form),
            letters.logProbability(form),
            form.length()
        };
    }
}
