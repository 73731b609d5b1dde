package org.analogyindex.solver.internal.paradigm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Guesses the forms that a table lacks. Thread-safe. */
public final class FormGuesser {
    /** Longer words are not aligned, since the work grows with the square of their length. */
    public static final int LONGEST_WORD = 200;

    /** How many forms show which letters are vowels, and what words look like. */
    private static final int SAMPLE = 10_000;

    // A form's worth is a weighted sum. The weights come from a logistic regression on held-out rows of the
    // CoNLL-SIGMORPHON 2017 training tables of 16 languages.
    private static final double VOTES = 0.73;
    private static final double WHOLE_FORM = 0.39;
    private static final double HEAD = 0.45;
    private static final double TAIL = 0.24;
    private static final double DETOURS = 0.47;
    private static final double LETTERS = 0.31;

    /** Makes up for the letter model, to which every longer form is less likely. */
    private static final double LENGTH = 0.29;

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
            String form = forms.get(i);
            worth[i] = VOTES * evidence.votesFor(form)
                    + WHOLE_FORM * evidence.logShare(form)
                    + HEAD * evidence.logHeadShare(form)
                    + TAIL * evidence.logTailShare(form)
                    + DETOURS * evidence.logDetourShare(form)
                    + LETTERS * letters.logProbability(form)
                    + LENGTH * form.length();
            best = worth[i] > worth[best] ? i : best;
        }
        double odds = 0;
        for (double each : worth) {
            odds += StrictMath.exp(each - worth[best]);
        }
        return new FormGuess(forms.get(best), 1 / odds, evidence.analogyFor(forms.get(best)));
    }
}
