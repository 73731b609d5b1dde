package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Chooses the A : B of analogies: how other lemmas go from one column of a table to another. Thread-safe. */
final class ModelPairs {
    /** So many models are chosen by their ending, half as many by their start, and half as many regardless. */
    private static final int MOST = 24;

    /** With fewer models than this, some are guessed. */
    private static final int ENOUGH = 6;

    private static final int RHYMES_OF_A_GUESS = 3;
    private static final int REGULARITY_SAMPLE = 32;

    private final FormTable table;
    private final Sounds sounds;
    private final Map<List<TagColumn>, Source> ranked = new ConcurrentHashMap<>();

    /** A column, with about the share of lemmas that make the commonest change from it to a target. */
    private record Source(TagColumn column, double regularity, int distance) {}

    ModelPairs(FormTable table, Sounds sounds) {
        this.table = table;
        this.sounds = sounds;
    }

    /**
     * The changes of the lemmas that have both cells. Of many, it takes those whose A ends or starts most like a word. In
     * a sparse table few have both, and A is then guessed for some rhymes, which are lemmas that have B.
     */
    List<WordChange> between(TagColumn source, TagColumn target, String word, IntList rhymes) {
        IntList shared = source.sharedWith(target, 2 * MOST + 1);
        IntSet chosen = new IntLinkedOpenHashSet();
        if (shared.size() > 2 * MOST) {
            chosen.addAll(source.nearest(word, true, target, MOST));
            chosen.addAll(source.nearest(word, false, target, MOST / 2));
            shared = shared.subList(0, MOST / 2);
        }
        chosen.addAll(shared);
        List<WordChange> changes = new ArrayList<>(chosen.size());
        for (int model : chosen) {
            changes.add(new WordChange(source.form(model), target.form(model)));
        }
        for (int model : chosen.size() < ENOUGH ? rhymes : IntList.of()) {
            String a = source.has(model) ? null : guess(table.lemma(model), source);
            if (a != null) {
                changes.add(new WordChange(a, target.form(model)));
            }
        }
        return changes;
    }

    /** A quick guess: the form that the lemma with the likest ending gives. */
    private @Nullable String guess(String lemma, TagColumn column) {
        String guess = null;
        double best = -1;
        for (int model : table.lemmas().nearest(lemma, true, column, RHYMES_OF_A_GUESS)) {
            double likeness = sounds.likeness(lemma, table.lemma(model), true);
            String form = likeness > best ? new WordChange(table.lemma(model), column.form(model)).apply(lemma) : null;
            if (form != null) {
                guess = form;
                best = likeness;
            }
        }
        return guess;
    }

    /** Those of some columns from which the target's forms follow most regularly, and then those with the nearest tags. */
    List<TagColumn> bestSources(List<TagColumn> sources, TagColumn target, int most) {
        if (sources.size() <= most) {
            return sources;
        }
        return sources.stream()
                .map(column -> ranked.computeIfAbsent(List.of(column, target), unused -> rank(column, target)))
                .sorted(Comparator.comparingDouble((Source source) -> -source.regularity)
                        .thenComparingInt(Source::distance))
                .limit(most)
                .map(Source::column)
                .toList();
    }

    private static Source rank(TagColumn source, TagColumn target) {
        Poll<Integer> kinds = new Poll<>();
        for (int model : source.sharedWith(target, REGULARITY_SAMPLE)) {
            WordChange change = new WordChange(source.form(model), target.form(model));
            kinds.vote(change.runs() == 0 ? null : 31 * change.headKind() + change.tailKind(), 1);
        }
        return new Source(source, kinds.agreement(), source.tags().distance(target.tags()));
    }
}
