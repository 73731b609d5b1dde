package org.analogyindex.solver.internal.inflection;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.solver.internal.inflection.InflectedEquation.Change;
import org.analogyindex.solver.internal.inflection.InflectedEquation.WordChange;

/**
 * Four sentences of words that hold on the level of inflection: D solves the {@link InflectedEquation} of A, B and C,
 * or that of A, C and B.
 *
 * @param pairs the words that change
 * @param pieces a factorisation in which words that change alike count as the same word
 */
public record InflectedAnalogy(List<Pair> pairs, Factorisation pieces) {
    /** A change in the first two sentences, and the word of the third that follows it into a form. */
    public record Pair(Inflection model, String word, String form) {}

    /** The words that change, for people: {@code cook → cooked and open → opened}. */
    public String changes() {
        return String.join(
                "; ",
                pairs.stream()
                        .map(x -> x.model + " and " + x.word + " → " + x.form)
                        .toList());
    }

    /** The analogy, if the four are one. */
    public static Optional<InflectedAnalogy> of(List<String> a, List<String> b, List<String> c, List<String> d) {
        if (d.equals(b) || d.equals(c)) {
            return Optional.empty();
        }
        return across(a, b, c, d, false).or(() -> across(a, c, b, d, true));
    }

    private static Optional<InflectedAnalogy> across(
            List<String> a, List<String> b, List<String> c, List<String> d, boolean exchanged) {
        return InflectedEquation.of(a, b, c)
                .flatMap(equation -> equation.explain(d).map(inD -> describe(equation, d, inD, exchanged)));
    }

    private static InflectedAnalogy describe(
            InflectedEquation equation, List<String> wordsOfD, List<WordChange> inD, boolean exchanged) {
        List<String> a = new ArrayList<>(equation.a());
        List<String> b = new ArrayList<>(equation.plainB());
        List<String> c = new ArrayList<>(equation.c());
        List<String> d = new ArrayList<>(wordsOfD);
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < inD.size(); i++) {
            Change model = equation.changes().get(i);
            WordChange change = inD.get(i);
            String from = model.inflection().from();
            pairs.add(new Pair(model.inflection(), change.word(), change.form()));
            // No word holds a space, so these two stand for no other.
            replaceNearest(a, from, model.position(), "old " + i);
            replaceNearest(c, change.word(), change.position(), "old " + i);
            b.set(model.position(), "new " + i);
            d.set(change.position(), "new " + i);
        }
        return new InflectedAnalogy(pairs, exchanged ? Factorisation.of(a, c, b, d) : Factorisation.of(a, b, c, d));
    }

    private static void replaceNearest(List<String> sentence, String word, int position, String replacement) {
        int nearest = -1;
        for (int at = 0; at < sentence.size(); at++) {
            if (sentence.get(at).equals(word) && (nearest < 0 || Math.abs(at - position) < position - nearest)) {
                nearest = at;
            }
        }
        if (nearest >= 0) {
            sentence.set(nearest, replacement);
        }
    }
}
