package org.analogyindex.solver.internal.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.TokenNames;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.formal.Vocabulary;

/** {@code A : B :: C : ?} on token ids below {@link #types}, with what it fixes about D. Not thread-safe. */
public final class Equation {
    final Vocabulary vocabulary = new Vocabulary();
    final int[] a;
    final int[] b;
    final int[] c;
    final int types;

    /** By token, its count in any solution: B + C - A. A negative count means that there is none. */
    final int[] counts;

    /** The length of any solution. */
    final int length;

    private final CountCheck countCheck;
    private final Distance distance;

    public Equation(List<String> tokensOfA, List<String> tokensOfB, List<String> tokensOfC) {
        a = vocabulary.ids(tokensOfA);
        b = vocabulary.ids(tokensOfB);
        c = vocabulary.ids(tokensOfC);
        types = vocabulary.size();
        length = b.length + c.length - a.length;
        counts = new int[types];
        count(counts, a, -1);
        count(counts, b, 1);
        count(counts, c, 1);
        countCheck = new CountCheck(types);
        distance = new Distance(types);
    }

    private static int[] count(int[] counts, int[] sentence, int amount) {
        for (int token : sentence) {
            counts[token] += amount;
        }
        return counts;
    }

    /** Why there can be no solution, if that is plain without a search. */
    public Optional<String> obstacle() {
        if (Arrays.equals(a, b) || Arrays.equals(a, c)) {
            return Optional.of("A and " + (Arrays.equals(a, b) ? "B" : "C")
                    + " have the same tokens in the same order, once normalised");
        }
        int[] inA = count(new int[types], a, 1);
        List<String> absent = new ArrayList<>();
        List<String> scarce = new ArrayList<>();
        for (int token = 0; token < types; token++) {
            if (counts[token] < 0) {
                (counts[token] + inA[token] > 0 ? scarce : absent).add(vocabulary.text(token));
            }
        }
        List<String> faults = new ArrayList<>();
        if (!absent.isEmpty()) {
            faults.add(subject(absent) + " in A, but in neither B nor C");
        }
        if (!scarce.isEmpty()) {
            faults.add(subject(scarce) + " in A more often than in B and C together");
        }
        if (faults.isEmpty() && length == 0) {
            faults.add("A uses up every token of B and C, so D would be empty");
        }
        return faults.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", faults));
    }

    private static String subject(List<String> tokens) {
        return TokenNames.quoted(tokens) + (tokens.size() == 1 ? " is" : " are");
    }

    /** Whether the definition holds with that D. The work is charged to the budget. */
    boolean isSolvedBy(int[] d, StepBudget budget) {
        budget.spend((b.length + c.length) * (8L + (a.length + d.length) / 32));
        return Verdict.of(a, b, c, d, countCheck, distance) == Verdict.HOLDS;
    }

    /** How many tokens go or come between A and another sentence, whatever their order. */
    int countsChanged(int[] other) {
        int[] change = count(count(new int[types], a, -1), other, 1);
        int changed = 0;
        for (int amount : change) {
            changed += Math.abs(amount);
        }
        return changed;
    }

    int distanceFromA(int[] other) {
        return distance.from(a).to(other);
    }

    /** The length of the longest common subsequence of B and any solution, which d(B,D) = d(A,C) fixes. */
    int commonWithB() {
        return (b.length + length - distance.from(a).to(c)) / 2;
    }

    /** The same for C, from d(C,D) = d(A,B). */
    int commonWithC() {
        return (c.length + length - distance.from(a).to(b)) / 2;
    }

    /** D, if its tokens are all alike, so that they have only one order. */
    Optional<int[]> onlyOrder() {
        for (int token = 0; token < types; token++) {
            if (counts[token] == length) {
                int[] d = new int[length];
                Arrays.fill(d, token);
                return Optional.of(d);
            }
        }
        return Optional.empty();
    }
}
