package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.objects.Object2DoubleLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Weighted votes. Shares are shrunk as if some voters were still to come, so that a poll of few is never sure. */
final class Poll<T> {
    /** An abstention counts so much against every choice. */
    private static final double ABSTENTION = 0.5;

    private static final double UNHEARD_VOTERS = 0.7;

    private final Object2DoubleLinkedOpenHashMap<T> votes = new Object2DoubleLinkedOpenHashMap<>();
    private double total;
    private double squares;
    private double most;

    /** Counts a voter, who abstains with null. */
    void vote(@Nullable T choice, double weight) {
        double counted = choice == null ? ABSTENTION * weight : weight;
        total += counted;
        squares += counted * counted;
        if (choice != null) {
            most = Math.max(most, votes.addTo(choice, weight) + weight);
        }
    }

    double share(T choice) {
        return shareOf(votes.getDouble(choice));
    }

    double shareOfAll(Predicate<T> chosen) {
        double sum = 0;
        for (var vote : votes.object2DoubleEntrySet()) {
            sum += chosen.test(vote.getKey()) ? vote.getDoubleValue() : 0;
        }
        return shareOf(sum);
    }

    /** The share of the winner. */
    double agreement() {
        return shareOf(most);
    }

    List<T> leaders(int count) {
        List<T> choices = new ArrayList<>(votes.keySet());
        choices.sort((a, b) -> Double.compare(votes.getDouble(b), votes.getDouble(a)));
        return choices.subList(0, Math.min(count, choices.size()));
    }

    private double shareOf(double weight) {
        return weight == 0 ? 0 : weight / (total + UNHEARD_VOTERS * squares / total);
    }
}
