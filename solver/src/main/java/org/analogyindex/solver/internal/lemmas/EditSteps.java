package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.solver.internal.lemmas.WordAlignment.Kind;
import org.analogyindex.solver.internal.lemmas.WordAlignment.Link;

/** The words that change from A to B, but for those that only agree with others; and the ways to change C likewise. */
final class EditSteps {
    /** Two sentences that differ in more places are taken to be unrelated. */
    private static final int MOST_STEPS = 4;

    private static final int MOST_WAYS = 8;

    /** The points lost if two steps stand in one order in A and in the other in C. */
    private static final int CROSSED = 4;

    private final Language language;
    private final Roles a;
    private final Roles b;
    private final List<Link> steps = new ArrayList<>();

    EditSteps(Language language, Roles a, Roles b, WordAlignment alignment) {
        this.language = language;
        this.a = a;
        this.b = b;
        alignment.links().stream().filter(link -> link.kind() != Kind.KEPT).forEach(steps::add);
        for (Link step : steps.size() > 2 * MOST_STEPS ? List.<Link>of() : List.copyOf(steps)) {
            if (step.kind() == Kind.INFLECTED && steps.size() > 1 && onlyAgrees(step)) {
                steps.remove(step);
            }
        }
    }

    /** Whether the grammar would give the word its new form, if it had kept the old one. */
    private boolean onlyAgrees(Link step) {
        return language.solvingGrammar()
                .mended(b.sentence.with(step.newFrom(), a.reading(step.from())))
                .filter(mended -> WordAlignment.cost(mended, b.sentence) == 0)
                .isPresent();
    }

    /**
     * Whether a word goes at one place and comes at another. To copy it from B would put A's word into C.
     *
     * @param dropped the words that A lost before these steps
     */
    boolean movesWords(List<Word> dropped) {
        Set<String> lost = new HashSet<>(lemmas(dropped));
        Set<String> gained = new HashSet<>();
        for (Link step : steps) {
            Set<String> before = lemmas(a.words(step.from(), step.to()));
            Set<String> after = lemmas(b.words(step.newFrom(), step.newTo()));
            if (step.kind() != Kind.INFLECTED
                    && !(Collections.disjoint(before, gained) && Collections.disjoint(after, lost))) {
                return true;
            } else if (step.kind() != Kind.INFLECTED) {
                lost.addAll(before);
                gained.addAll(after);
            }
        }
        return false;
    }

    private static Set<String> lemmas(List<Word> words) {
        return words.stream()
                .map(Word::reading)
                .filter(reading ->
                        !reading.pos().equals("PUNCT") && !reading.pos().equals("DET"))
                .map(reading -> reading.lemma() + Pronouns.person(reading))
                .collect(Collectors.toSet());
    }

    /** An auxiliary that the named changes leave unexplained belongs to a clause that they have missed. */
    boolean addsAuxiliary() {
        return steps.stream()
                .anyMatch(step -> step.from() == step.to()
                        && step.newTo() == step.newFrom() + 1
                        && b.reading(step.newFrom()).is("AUX"));
    }

    /** A preposition that a named change brings, as the passive does "by", is part of it. Another one fits A's words alone. */
    boolean replacesNewPreposition() {
        return steps.stream()
                .flatMap(step -> a.words(step.from(), step.to()).stream())
                .anyMatch(word -> word.token() == Word.NEW && word.reading().is("ADP"));
    }

    boolean onlyInflects() {
        return steps.stream().allMatch(step -> step.kind() == Kind.INFLECTED);
    }

    /** The likeliest ways to make every step in C. With no steps, there is one way. */
    List<List<Placement>> waysIn(Roles c, boolean mayUseMeaning) {
        Counterparts counterparts = new Counterparts(language, a, b, c);
        List<List<Placement>> places = new ArrayList<>();
        for (Link step : steps.size() > MOST_STEPS ? List.<Link>of() : steps) {
            places.add(counterparts.of(step));
        }
        if (places.size() < steps.size() || (mayUseMeaning && !fillByMeaning(places, counterparts))) {
            return List.of();
        }
        List<List<Placement>> ways = List.of(List.of());
        for (int step = 0; step < steps.size(); step++) {
            List<List<Placement>> longer = extended(ways, places.get(step));
            ways = longer.isEmpty() && repeatsEarlierStep(step) ? ways : longer;
        }
        return ways;
    }

    /** Meaning is slow, so it is asked only if it could complete the edit. */
    private boolean fillByMeaning(List<List<Placement>> places, Counterparts counterparts) {
        List<Integer> open = new ArrayList<>();
        for (int step = 0; step < steps.size(); step++) {
            if (places.get(step).isEmpty() && !repeatsEarlierStep(step)) {
                open.add(step);
            }
        }
        if (open.isEmpty()
                || open.size() > 2
                || open.stream()
                        .map(steps::get)
                        .anyMatch(step ->
                                step.kind() == Kind.INFLECTED && gainedBy(step).tagNamed("Gender") == null)) {
            return false;
        }
        for (int step : open) {
            places.set(step, counterparts.byMeaning(steps.get(step)));
            if (places.get(step).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** As {@code my → his} repeats {@code I → he}. C need have no word for such a step. */
    private boolean repeatsEarlierStep(int step) {
        Features gained = gainedBy(steps.get(step));
        return steps.subList(0, step).stream()
                .anyMatch(earlier -> gainedBy(earlier).sharedWith(gained) > 0);
    }

    private Features gainedBy(Link step) {
        return step.kind() == Kind.INFLECTED
                ? new FormChange(a.reading(step.from()), b.reading(step.newFrom())).gained()
                : Features.NONE;
    }

    private static List<List<Placement>> extended(List<List<Placement>> ways, List<Placement> places) {
        List<List<Placement>> longer = new ArrayList<>();
        for (List<Placement> way : ways) {
            for (Placement place : places) {
                if (way.stream().noneMatch(place::overlaps)) {
                    List<Placement> next = new ArrayList<>(way);
                    next.add(place);
                    longer.add(next);
                }
            }
        }
        longer.sort(Comparator.comparingInt(way -> -points(way)));
        return longer.subList(0, Math.min(MOST_WAYS, longer.size()));
    }

    static int points(List<Placement> way) {
        int points = 0;
        for (int i = 0; i < way.size(); i++) {
            points += way.get(i).points()
                    - (i > 0 && way.get(i).from() < way.get(i - 1).from() ? CROSSED : 0);
        }
        return points;
    }
}
