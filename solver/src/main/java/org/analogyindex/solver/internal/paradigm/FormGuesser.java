package org.analogyindex.solver.internal.paradigm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Guesses the forms that a table lacks. Thread-safe. */
public final class FormGuesser {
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
    private static final double VOWELS = 0.15;

    /** Makes up for the letter models, to which every longer form is less likely. */
    private static final double LENGTH = 0.29;

    /** Makes up for the votes for heads and tails, which a form that changes nothing gets too easily. */
    private static final double KNOWN_FORM = -0.46;

    /** For a column that the table lacks. */
    private static final double LEAST_AGREEMENT = 0.5;

    private static final double ODD_JOINT = 0.2;

    private final FormTable table;
    private final Sounds sounds;
    private final ModelPairs models;
    private final LetterModel letters;
    private final LetterModel vowels;

    public FormGuesser(FormTable table) {
        this.table = table;
        List<String> sample = table.sample(SAMPLE);
        sounds = new Sounds(sample);
        models = new ModelPairs(table, sounds);
        letters = new LetterModel(sample);
        vowels = new LetterModel(sample.stream().map(sounds::vowelsOf).toList());
    }

    /**
     * The likeliest form of a lemma, which need not be in the table, for a cell that the table lacks. It may lack the
     * whole column. Gives null if no other row's change fits.
     */
    public @Nullable FormGuess guess(String lemma, TagSet tags) {
        if (!sounds.knowsALetterOf(lemma)) {
            return null;
        }
        TagColumn column = table.column(tags);
        return column != null ? guess(lemma, column) : guessWithoutColumn(lemma, tags);
    }

    private @Nullable FormGuess guess(String lemma, TagColumn column) {
        CellEvidence evidence = new CellEvidence(table, models, sounds, lemma, column);
        List<String> forms = List.copyOf(evidence.candidates());
        if (forms.isEmpty()) {
            return null;
        }
        int number = table.numberOf(lemma);
        List<String> known = new ArrayList<>(List.of(lemma));
        table.columnsOf(number).forEach(other -> known.add(other.form(number)));
        double[] worth = new double[forms.size()];
        int best = 0;
        for (int i = 0; i < worth.length && worth.length > 1; i++) {
            String form = forms.get(i);
            worth[i] = VOTES * evidence.votesFor(form)
                    + WHOLE_FORM * evidence.logShare(form)
                    + HEAD * evidence.logHeadShare(form)
                    + TAIL * evidence.logTailShare(form)
                    + DETOURS * evidence.logDetourShare(form)
                    + looks(form)
                    + (known.contains(form) ? KNOWN_FORM : 0);
            best = worth[i] > worth[best] ? i : best;
        }
        double odds = 0;
        for (double each : worth) {
            odds += StrictMath.exp(each - worth[best]);
        }
        return new FormGuess(forms.get(best), 1 / odds, evidence.analogyFor(forms.get(best)));
    }

    /** How much a form looks like those of the table, letter by letter and vowel by vowel. */
    private double looks(String form) {
        return LETTERS * letters.logProbability(form)
                + VOWELS * vowels.logProbability(sounds.vowelsOf(form))
                + LENGTH * form.length();
    }

    /**
     * Solves analogies among the lemma's own forms, as in {@code ev : evler :: evde : ?} for a plural locative. That works
     * only where each tag has an affix of its own, so most of them must agree.
     */
    private @Nullable FormGuess guessWithoutColumn(String lemma, TagSet tags) {
        Poll<String> poll = new Poll<>();
        Map<String, List<String>> analogies = new HashMap<>();
        Map<TagColumn, Optional<String>> forms = new HashMap<>();
        for (List<TagColumn> columns : TagAnalogies.endingIn(tags, table)) {
            List<String> terms = columns.stream()
                    .flatMap(column -> forms.computeIfAbsent(column, unused -> formOrGuess(lemma, column)).stream())
                    .toList();
            if (terms.size() == 3) {
                String one = new WordChange(terms.get(0), terms.get(1)).apply(terms.get(2));
                String other = new WordChange(terms.get(0), terms.get(2)).apply(terms.get(1));
                String form = one == null || (other != null && looks(other) > looks(one)) ? other : one;
                // A shares the more of the wanted cell's affixes, the more of its tags it shares.
                poll.vote(
                        form == null || hasOddJoint(form, terms) ? null : form,
                        StrictMath.exp(-columns.get(0).tags().distance(tags)));
                analogies.putIfAbsent(form, terms);
            }
        }
        return poll.leaders(1).stream()
                .filter(form -> poll.agreement() >= LEAST_AGREEMENT && WordChange.isWellFormed(form))
                .map(form -> new FormGuess(form, poll.agreement(), analogies.getOrDefault(form, List.of())))
                .findFirst()
                .orElse(null);
    }

    /** Whether a form has a letter that is much less likely where it stands than any in the forms that it is made of. */
    private boolean hasOddJoint(String form, List<String> terms) {
        return terms.stream()
                .allMatch(term -> letters.leastProbability(form) < ODD_JOINT * letters.leastProbability(term));
    }

    private Optional<String> formOrGuess(String lemma, TagColumn column) {
        int number = table.numberOf(lemma);
        return column.has(number)
                ? Optional.of(column.form(number))
                : Optional.ofNullable(guess(lemma, column)).map(FormGuess::form);
    }
}
