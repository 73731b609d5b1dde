package org.analogyindex.solver.internal.inflection;

import static org.analogyindex.core.internal.Multisets.minus;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Verdict;

/**
 * {@code A : B :: C : ?} on words, where A has words that B and C lack, and B has them in another form. Putting A's
 * forms back into B leaves an equation on whole words, and a list of changes that words of C must then undergo:
 *
 * <pre>
 * I like tea : He likes tea :: I speak French : ?
 * I like tea : He like tea  :: I speak French : He speak French     and like → likes, so speak → speaks
 * </pre>
 *
 * @param plainB B with A's forms put back
 * @param changes in the order of B
 */
public record InflectedEquation(List<String> a, List<String> plainB, List<String> c, List<Change> changes) {
    /** How many words may change at once. */
    public static final int MOST_CHANGES = 6;

    /** Bounds the search for which words of D changed, where a sentence repeats them very often. */
    private static final long STEPS = 20_000_000;

    /** A word of B that is another form of a word of A. */
    public record Change(int position, Inflection inflection) {}

    /** The equation, if A has words that B and C lack, and each has another form in B. */
    public static Optional<InflectedEquation> of(List<String> a, List<String> b, List<String> c) {
        List<String> lost = minus(minus(a, b), c);
        if (lost.isEmpty() || lost.size() > MOST_CHANGES) {
            return Optional.empty();
        }
        List<String> gained = minus(b, a);
        List<String> plainB = new ArrayList<>(b);
        List<Change> changes = new ArrayList<>();
        for (String word : lost) {
            Optional<Inflection> closest = closest(word, gained);
            if (closest.isEmpty()) {
                return Optional.empty();
            }
            gained.remove(closest.get().to());
            int position = bestPosition(a, plainB, closest.get());
            plainB.set(position, word);
            changes.add(new Change(position, closest.get()));
        }
        changes.sort((x, y) -> x.position - y.position);
        return Optional.of(new InflectedEquation(a, plainB, c, changes));
    }

    private static Optional<Inflection> closest(String word, List<String> others) {
        Inflection best = null;
        for (String other : new LinkedHashSet<>(others)) {
            Inflection next = Inflection.between(word, other).orElse(null);
            if (next != null && (best == null || next.keptLetters() > best.keptLetters())) {
                best = next;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Of the places where B has the new form, the one where the old form brings B closest to A. */
    private static int bestPosition(List<String> a, List<String> b, Inflection inflection) {
        int best = b.indexOf(inflection.to());
        int last = b.lastIndexOf(inflection.to());
        int least = Integer.MAX_VALUE;
        StepBudget budget = new StepBudget(best == last ? 0 : STEPS);
        for (int at = best; at <= last; at++) {
            if (b.get(at).equals(inflection.to()) && budget.spend(stepsToCompare(b))) {
                b.set(at, inflection.from());
                int distance = Distance.between(a, b);
                b.set(at, inflection.to());
                best = distance < least ? at : best;
                least = Math.min(least, distance);
            }
        }
        return best;
    }

    private static long stepsToCompare(List<String> sentence) {
        return 100L * sentence.size();
    }

    /** Whether A and B differ in nothing but the forms of words, so that C is the answer before its words change. */
    public boolean changesOnlyForms() {
        return a.equals(plainB);
    }

    /** Which words of C changed, in the order of {@link #changes}, if D is a solution. */
    Optional<List<WordChange>> explain(List<String> d) {
        List<String> expected = plainWordsOfD();
        if (d.size() != expected.size() || minus(d, expected).size() > changes.size()) {
            return Optional.empty();
        }
        List<WordChange> found = new ArrayList<>();
        return undo(new ArrayList<>(d), expected, found, new StepBudget(STEPS)) ? Optional.of(found) : Optional.empty();
    }

    /** The words of any solution before they change, in no order. */
    private List<String> plainWordsOfD() {
        List<String> words = new ArrayList<>(plainB);
        words.addAll(c);
        return minus(words, a);
    }

    /**
     * A D that need not be a solution, with the words that follow a change put back as C has them.
     *
     * @param unfollowed the changes that no word of it follows
     */
    public record PlainD(List<String> words, List<Inflection> unfollowed) {}

    /** Changes back, for each of the changes, the first word of D that follows it. */
    public PlainD changeBack(List<String> d) {
        PlainD plain = new PlainD(new ArrayList<>(d), new ArrayList<>());
        List<String> expected = plainWordsOfD();
        StepBudget budget = new StepBudget(STEPS);
        for (Change change : changes) {
            followers(change.inflection, plain.words, expected, budget)
                    .findFirst()
                    .ifPresentOrElse(
                            first -> plain.words.set(first.position, first.word),
                            () -> plain.unfollowed.add(change.inflection));
        }
        return plain;
    }

    /** A word of C, and the form that it has at that position of D. */
    record WordChange(int position, String word, String form) {}

    /** Puts a word of C back into D for each change that is not yet found, until an analogy on words is left. */
    private boolean undo(List<String> d, List<String> expected, List<WordChange> found, StepBudget budget) {
        if (found.size() == changes.size()) {
            return changesOnlyForms() ? d.equals(c) : Verdict.of(a, plainB, c, d) == Verdict.HOLDS;
        }
        Inflection inflection = changes.get(found.size()).inflection;
        return followers(inflection, d, expected, budget).anyMatch(change -> {
            d.set(change.position, change.word);
            found.add(change);
            if (undo(d, expected, found, budget)) {
                return true;
            }
            found.remove(found.size() - 1);
            d.set(change.position, change.form);
            return false;
        });
    }

    /** The unexpected words of D that the inflection makes of a word of C which D lacks. They are found lazily. */
    private Stream<WordChange> followers(
            Inflection inflection, List<String> d, List<String> expected, StepBudget budget) {
        List<String> made = minus(d, expected);
        List<String> missing = minus(expected, d);
        missing.retainAll(c);
        return IntStream.range(0, d.size())
                .filter(at -> made.contains(d.get(at)))
                .boxed()
                .flatMap(at -> missing.stream().map(word -> new WordChange(at, word, d.get(at))))
                .filter(change -> budget.spend(stepsToCompare(d)) && inflection.turns(change.word, change.form));
    }
}
