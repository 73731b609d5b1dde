package org.analogyindex.research.internal.grammar;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the groups of one contrast are put together from: a half with the two examples, and a half with the two answers,
 * whose steps are of the same kinds.
 *
 * <p>The two choices of a group always differ in another phenomenon than the one that is asked for. Two changes of one
 * phenomenon could both be right, as the German past and perfect are.
 */
record Halves(List<Half> examples, List<Half> answers) {
    /** A step for the first question of a group, and one for the second. */
    record Half(Step first, Step second) {
        List<Step.Kind> kinds() {
            return List.of(first.kind(), second.kind());
        }

        List<Step> steps() {
            return List.of(first, second);
        }
    }

    static Map<Contrast, Halves> of(Steps steps) {
        List<Half> forks = steps.all()
                .flatMap(first -> steps.from(first.from()).stream().map(second -> new Half(first, second)))
                .filter(fork -> fork.first.phenomenon().compareTo(fork.second.phenomenon()) < 0
                        && fork.first.to() != fork.second.to())
                .toList();
        List<Half> joins = forks.stream()
                .map(fork -> new Half(fork.first.reversed(), fork.second.reversed()))
                .toList();
        List<Half> single = steps.all().map(step -> new Half(step, step)).toList();
        List<Half> parallel =
                steps.all().flatMap(step -> parallelTo(step, steps)).toList();
        return Map.of(
                Contrast.A, new Halves(joins, forks),
                Contrast.B, new Halves(forks, forks),
                Contrast.C, new Halves(single, parallel));
    }

    /** The steps of the same kind that one other change gives at both ends. Each two are found once. */
    private static Stream<Half> parallelTo(Step step, Steps steps) {
        return steps.from(step.from()).stream()
                .filter(across -> across.kind().marks() && across.phenomenon() != step.phenomenon())
                .flatMap(across -> steps.from(across.to()).stream()
                        .filter(other ->
                                other.kind().equals(step.kind()) && steps.leads(step.to(), other.to(), across.kind())))
                .map(other -> new Half(step, other));
    }
}
