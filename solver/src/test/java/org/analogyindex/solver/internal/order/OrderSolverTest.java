package org.analogyindex.solver.internal.order;

import static org.analogyindex.testing.ObviousPieces.letters;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.solver.internal.order.OrderSolver.Term;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.ObviousPieces;
import org.junit.jupiter.api.Test;

class OrderSolverTest {
    @Test
    void findsExactlyWhatBruteForceFindsWithTheRightDegrees() {
        Random random = new Random(3);
        Ngrams corpus = Ngrams.of(List.of(chars("abc"), chars("cab"), chars("abba")));
        int solvable = 0;
        int unfactorised = 0;
        for (int round = 0; round < 1200; round++) {
            int alphabet = 2 + round % 3;
            String a = letters(random, 2 + random.nextInt(3), alphabet);
            String b = letters(random, 1 + random.nextInt(4), alphabet);
            String c = letters(random, 1 + random.nextInt(4), alphabet);
            Set<String> expected = new TreeSet<>();
            tryAll(a, b, c, "", alphabet, expected);

            OrderSolver solver = OrderSolver.onLetters(chars(a), chars(b), chars(c), round % 2 == 0 ? corpus : null);
            List<String> found = new ArrayList<>();
            for (Optional<Term> next = solver.next(); next.isPresent(); next = solver.next()) {
                String d = String.join("", next.get().tokens());
                found.add(d);
                if (next.get().factorisation().degree().isPresent()) {
                    ObviousPieces.assertFits(next.get().factorisation(), a, b, c, d);
                }
                assertThat(next.get().factorisation().degree()).isEqualTo(ObviousPieces.slowDegree(a, b, c, d));
                unfactorised += next.get().factorisation().degree().isEmpty() ? 1 : 0;
            }
            assertThat(found).as("%s : %s :: %s", a, b, c).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(solver.cutShort()).isFalse();
            solvable += expected.isEmpty() ? 0 : 1;
        }
        assertThat(solvable).isGreaterThan(300);
        assertThat(unfactorised).isGreaterThan(30);
    }

    private static void tryAll(String a, String b, String c, String d, int alphabet, Set<String> solutions) {
        if (d.length() < b.length() + c.length() - a.length()) {
            for (int letter = 0; letter < alphabet; letter++) {
                tryAll(a, b, c, d + (char) ('a' + letter), alphabet, solutions);
            }
        } else if (!d.isEmpty() && Obvious.holds(chars(a), chars(b), chars(c), chars(d))) {
            solutions.add(d);
        }
    }

    @Test
    void withNoCorpusTheLowestDegreeComesFirstAndThenTheEditStaysInPlace() {
        assertThat(best(chars("walk"), chars("walked"), chars("talk"), null)).isEqualTo(chars("talked"));
        assertThat(best(chars("cam"), chars("cham"), chars("fionn"), null)).isEqualTo(chars("fhionn"));
    }

    @Test
    void theCorpusChoosesAmongEquals() {
        List<String> a = words("i think it rains");
        List<String> b = words("i think that it rains");
        List<String> c = words("my old friends say we won");
        for (String place : List.of("they say that we lost", "old friends that say so")) {
            List<String> d = best(a, b, c, Ngrams.of(List.of(words(place))));
            assertThat(String.join(" ", d)).contains(place.startsWith("they") ? "say that we" : "friends that say");
        }
    }

    @Test
    void solvesASwapThatHasNoFactorisation() {
        Term d = OrderSolver.onLetters(words("will she go ?"), words("she will go ."), words("has tom left ?"), null)
                .next()
                .orElseThrow();
        assertThat(d.tokens()).isEqualTo(words("tom has left ."));
        assertThat(d.factorisation().degree()).isEmpty();
    }

    @Test
    void saysWhyThereIsNoSolution() {
        assertThat(whyNone("axy", "ab", "ac")).isEqualTo("'x', 'y' are in A, but in neither B nor C");
        assertThat(whyNone("aaa", "ab", "ac")).isEqualTo("'a' is in A more often than in B and C together");
        assertThat(OrderSolver.onLetters(words("x".repeat(99)), words("b"), words("c"), null)
                        .whyNone())
                .startsWith("'" + "x".repeat(40) + "…' is in A");
        assertThat(whyNone("ab", "ab", "c")).startsWith("A and B have the same tokens");
        assertThat(whyNone("ab", "a", "b")).endsWith("D would be empty");
        assertThat(whyNone("ab", "ba", "cc")).startsWith("no order");
    }

    @Test
    void longSentencesAreSolved() {
        assertThat(best(chars("a".repeat(4000)), chars("a".repeat(4001)), chars("a".repeat(4002)), null))
                .isEqualTo(chars("a".repeat(4003)));

        Random random = new Random(4);
        String[] parts =
                IntStream.range(0, 4).mapToObj(i -> letters(random, 2040, 26)).toArray(String[]::new);
        parts[2] = parts[2].toUpperCase(Locale.ROOT);
        parts[3] = parts[3].toUpperCase(Locale.ROOT);
        assertThat(best(
                        chars(parts[0] + "1" + parts[1]),
                        chars(parts[0] + "23" + parts[1]),
                        chars(parts[2] + "1" + parts[3]),
                        null))
                .isEqualTo(chars(parts[2] + "23" + parts[3]));
    }

    @Test
    void aQuestionWithTooManyCutsIsCutShort() {
        Random random = new Random(5);
        List<String> a = chars(letters(random, 1000, 2));
        List<String> b = chars(letters(random, 1000, 2));
        List<String> c = chars(letters(random, 1000, 2));
        OrderSolver solver = OrderSolver.onLetters(a, b, c, null);
        solver.next().ifPresent(d -> assertThat(Verdict.of(a, b, c, d.tokens())).isEqualTo(Verdict.HOLDS));
        assertThat(solver.cutShort()).isTrue();
    }

    private static String whyNone(String a, String b, String c) {
        OrderSolver solver = OrderSolver.onLetters(chars(a), chars(b), chars(c), null);
        assertThat(solver.next()).isEmpty();
        return solver.whyNone();
    }

    private static List<String> best(List<String> a, List<String> b, List<String> c, Ngrams corpus) {
        return OrderSolver.onLetters(a, b, c, corpus).next().orElseThrow().tokens();
    }

    private static List<String> chars(String text) {
        return text.chars().mapToObj(Character::toString).toList();
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
