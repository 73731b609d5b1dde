package org.analogyindex.research.internal.grammar;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.searcher.pairs.Phenomenon;

/**
 * What the groups of one contrast are put together from: a half with the two examples, and a half with the two answers,
 * whose steps are of the same kinds.
 */
record Halves(List<Half> examples, List<Half> answers) {
    private static final Set<Phenomenon> OF_NOUN_PHRASES = EnumSet.of(Phenomenon.NUMBER, Phenomenon.PERSON);

    /** A step for the first question of a group, and one for the second. */
    record Half(Step first, Step second) {
        List<Step.Kind> kinds() {
            return List.of(first.kind(), second.kind());
        }

        boolean isPure() {
            return first.isPure() && second.isPure();
        }

        List<Step> steps() {
            return List.of(first, second);
        }
    }

    static Map<Contrast, Halves> of(Steps steps) {
        List<Half> forks = steps.all()
                .flatMap(first -> steps.from(first.from()).stream().map(second -> new Half(first, second)))
                .filter(fork -> isFair(fork, steps.isSparse()))
                .toList();
        List<Half> answers = forks.stream()
                .filter(fork -> !steps.isMade(fork.first.to()) && !steps.isMade(fork.second.to()))
                .toList();
        List<Half> joins = forks.stream()
                .map(fork -> new Half(fork.first.reversed(), fork.second.reversed()))
                .toList();
        // Where only C differs, a stray contraction would be noise. Elsewhere it is what keeps "n't" from telling.
        List<Step> attested = steps.all().filter(steps::isAttested).toList();
        List<Half> single = attested.stream()
                .map(step -> new Half(step, step))
                .filter(Half::isPure)
                .toList();
        List<Half> parallel = attested.stream()
                .filter(step -> step.kind().marks())
                .flatMap(step -> leadingTo(step, steps))
                .filter(Half::isPure)
                .toList();
        return Map.of(
                Contrast.A, new Halves(joins, answers),
                Contrast.B, new Halves(forks, answers),
                Contrast.C, new Halves(single, parallel));
    }

    /**
     * Two steps from one sentence must be of different phenomena, or both could be right, as the German past and perfect
     * are. They must both change the verb or both a noun phrase, or the place of the change would tell them apart; a
     * sparse corpus must leave that to the balance. Of their two orders, one is taken.
     */
    private static boolean isFair(Half fork, boolean isSparse) {
        Phenomenon first = fork.first.phenomenon();
        Phenomenon second = fork.second.phenomenon();
        return first.compareTo(second) < 0
                && (isSparse || OF_NOUN_PHRASES.contains(first) == OF_NOUN_PHRASES.contains(second))
                && fork.first.to() != fork.second.to();
    }

    /** Each two steps of one kind that lead to the ends of a step, from sentences that differ as those ends do. */
    private static Stream<Half> leadingTo(Step choices, Steps steps) {
        return steps.from(choices.from()).stream()
                .filter(first -> first.phenomenon() != choices.phenomenon())
                // An example of person, such as "I" to "he", has a number too, and would lean to the choice with that
                // number.
                .filter(first -> first.phenomenon() != Phenomenon.PERSON || choices.phenomenon() != Phenomenon.NUMBER)
                .flatMap(first -> steps.from(choices.to()).stream()
                        .filter(second -> second.kind().equals(first.kind())
                                && steps.differLike(first.to(), second.to(), choices.kind()))
                        .map(second -> new Half(first.reversed(), second.reversed())));
    }
}
