package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** All that the other rows of a table say about one empty cell. */
final class CellEvidence {
    private static final int KNOWN_FORMS_HEARD = 5;
    private static final int RHYMES = 12;

    /** A share of no votes counts as this, so that no witness has a veto. */
    private static final double LEAST_SHARE = 0.01;

    /** There are no detours if a witness is so sure. */
    private static final double SURE = 0.85;

    private static final int LEMMAS_FOR_DETOURS = 24;
    private static final int DETOURS = 6;
    private static final int FORMS_FROM_DETOURS = 4;
    private static final double LEAST_DETOUR_SHARE = 0.03;

    /** A detour's lemma may be so much less alike than the column's own best model. */
    private static final double DETOUR_ALLOWANCE = 1;

    /** Each tag by which a detour's column differs is as bad as so many letters less of likeness. */
    private static final double COST_OF_A_TAG = 0.3;

    private final FormTable table;
    private final ModelPairs models;
    private final Sounds sounds;
    private final String lemma;
    private final TagColumn target;

    /** The lemmas of the target column that end most like this one. */
    private final IntList rhymes;

    /** The lemma first, and then those of its forms from which the target column is best foretold. */
    private final List<Witness> witnesses = new ArrayList<>();

    private final Poll<String> detours = new Poll<>();

    /** A cell of a similar lemma, in another column. */
    private record Detour(int lemma, TagColumn column, double worth) {}

    CellEvidence(FormTable table, ModelPairs models, Sounds sounds, String lemma, TagColumn target) {
        this.table = table;
        this.models = models;
        this.sounds = sounds;
        this.lemma = lemma;
        this.target = target;
        rhymes = table.lemmas().nearest(lemma, true, target, RHYMES);
        witnesses.add(witness(lemma, table.lemmas()));
        int number = table.numberOf(lemma);
        for (TagColumn source : models.bestSources(table.columnsOf(number), target, KNOWN_FORMS_HEARD)) {
            witnesses.add(witness(source.form(number), source));
        }
        if (witnesses.stream().noneMatch(witness -> witness.forms.agreement() >= SURE)) {
            takeDetours();
        }
    }

    private Witness witness(String known, TagColumn source) {
        List<WordChange> changes = models.between(source, target, known, rhymes);
        if (known.contains(" ") && !lemma.contains(" ")) {
            // A lemma that has split, as anfangen does in fing an, takes its endings as the others that split do.
            changes.removeIf(change -> !change.from().contains(" "));
        }
        return new Witness(known, changes, sounds);
    }

    /**
     * The lemma's likest models may lack the target cell. Then one of them gives the lemma a form in another column, with
     * the right change of stem, and that form is a witness.
     */
    private void takeDetours() {
        int taken = 0;
        for (Detour detour : possibleDetours()) {
            String form = new WordChange(table.lemma(detour.lemma), detour.column.form(detour.lemma)).apply(lemma);
            if (form != null) {
                Poll<String> forms = witness(form, detour.column).forms;
                for (String leader : forms.leaders(2)) {
                    detours.vote(leader, forms.share(leader) * forms.share(leader) * StrictMath.exp(detour.worth));
                }
                if (++taken == DETOURS) {
                    return;
                }
            }
        }
    }

    private List<Detour> possibleDetours() {
        TagColumn lemmas = table.lemmas();
        IntSet similar = new IntLinkedOpenHashSet(lemmas.nearest(lemma, true, lemmas, LEMMAS_FOR_DETOURS));
        similar.addAll(lemmas.nearest(lemma, false, lemmas, LEMMAS_FOR_DETOURS / 2));
        similar.remove(table.numberOf(lemma));
        double least = witnesses.get(0).bestLikeness() - DETOUR_ALLOWANCE;
        List<Detour> possible = new ArrayList<>();
        for (int other : similar) {
            double likeness = witnesses.get(0).likeness(table.lemma(other));
            for (TagColumn column : likeness > least ? table.columnsOf(other) : List.<TagColumn>of()) {
                if (column != target && column.partOfSpeech().equals(target.partOfSpeech())) {
                    possible.add(new Detour(
                            other,
                            column,
                            likeness - COST_OF_A_TAG * column.tags().distance(target.tags())));
                }
            }
        }
        possible.sort(Comparator.comparingDouble(detour -> -detour.worth));
        return possible;
    }

    /** The forms that are worth scoring. */
    Set<String> candidates() {
        Set<String> candidates = new LinkedHashSet<>();
        witnesses.forEach(witness -> candidates.addAll(witness.candidates()));
        candidates.addAll(detours.leaders(FORMS_FROM_DETOURS));
        candidates.removeIf(form -> !WordChange.isWellFormed(form));
        return candidates;
    }

    /** The sum of the witnesses' shares for a form. */
    double votesFor(String form) {
        double sum = 0;
        for (Witness witness : witnesses) {
            sum += witness.forms.share(form);
        }
        return sum;
    }

    double logShare(String form) {
        return pooled(witness -> witness.forms, witness -> witness.forms.share(form));
    }

    double logHeadShare(String form) {
        return pooled(witness -> witness.heads, witness -> witness.headShare(form));
    }

    double logTailShare(String form) {
        return pooled(witness -> witness.tails, witness -> witness.tailShare(form));
    }

    /** Detours count for less where there are real witnesses. */
    double logDetourShare(String form) {
        return StrictMath.log(detours.share(form) + LEAST_DETOUR_SHARE) / witnesses.size();
    }

    /** The mean logarithm of the witnesses' shares, in which one whose models agree counts for much more. */
    private double pooled(Function<Witness, Poll<?>> poll, ToDoubleFunction<Witness> share) {
        double sum = 0;
        double total = Double.MIN_NORMAL;
        for (Witness witness : witnesses) {
            double agreement = poll.apply(witness).agreement();
            double odds = agreement / (1 + 2 * LEAST_SHARE - agreement);
            double weight = odds * Math.sqrt(odds);
            sum += weight * StrictMath.log(share.applyAsDouble(witness) + LEAST_SHARE);
            total += weight;
        }
        return sum / total;
    }

    /** A, B and C of an analogy that gives a form, from the witness that is surest of it. */
    List<String> analogyFor(String form) {
        Witness surest = witnesses.get(0);
        for (Witness witness : witnesses) {
            surest = witness.forms.share(form) > surest.forms.share(form) ? witness : surest;
        }
        return surest.analogyFor(form);
    }
}
