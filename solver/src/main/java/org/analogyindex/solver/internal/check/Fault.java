package org.analogyindex.solver.internal.check;

import static org.analogyindex.core.internal.Multisets.minus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.TokenNames;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.inflection.InflectedAnalogy;
import org.analogyindex.solver.internal.inflection.InflectedEquation;
import org.analogyindex.solver.internal.inflection.InflectedEquation.PlainD;
import org.analogyindex.solver.internal.inflection.Inflection;
import org.analogyindex.solver.internal.lemmas.LemmaSolver;
import org.analogyindex.solver.internal.order.Equation;
import org.analogyindex.solver.internal.text.Question;

/**
 * Why four sentences do not hold. The {@link Judge} forgives a forgotten full stop and words that are inflected alike,
 * so those are not blamed: of all the ways to read the four, the one with the fewest tokens at fault is described.
 *
 * @param condition the first condition of the definition that fails in that reading, from 1 to 3
 * @param blamed how many tokens are at fault
 */
public record Fault(int condition, String reason, int blamed) {
    private static final String COUNTS_DIFFER = "the token counts differ: ";

    /** The fault of four sentences that a judge rejects. */
    public static Fault of(Judge judge, Question typed, String d) {
        Tokenizer tokenizer = judge.tokenizer();
        LemmaSolver lexicon = judge.lexiconFor(typed);
        Terms x = Terms.of(judge.under(Scheme.WORD).tokenizer(), typed, d);
        InflectedAnalogy byLetters = lexicon == null
                ? null
                : InflectedAnalogy.of(x.a(), x.b(), x.c(), x.d()).orElse(null);
        String expected = lexicon == null || lexicon.byForm().isEmpty()
                ? ""
                : "; the lexicon gives '" + lexicon.byForm().get(0).text() + "'";
        if (lexicon != null && byLetters != null) {

            return new Fault(
                    1, lexicon.objection(byLetters).orElse("the letters fit, but the grammar does not") + expected, 1);
        }
        List<Fault> faults = new ArrayList<>(inEachReading(tokenizer, typed, d));
        typed.withForgottenStop(tokenizer)
                .ifPresent(mended -> inEachReading(tokenizer, mended, d)
                        .forEach(fault -> faults.add(fault.with("; " + mended.mended()))));
        Fault least = Collections.min(faults, Comparator.comparingInt(Fault::blamed));
        // Where the definition has no solution, its complaint about A's tokens would hide that D is what is wrong.
        String obstacle = new Equation(x.a(), x.b(), x.c()).obstacle().orElse(null);
        boolean blamesA = obstacle != null && least.reason.contains(obstacle);
        return blamesA && !expected.isEmpty() ? new Fault(1, "C does not change as A does" + expected, 1) : least;
    }

    private Fault with(String remark) {
        return new Fault(condition, reason + remark, blamed);
    }

    private static List<Fault> inEachReading(Tokenizer tokenizer, Question question, String d) {
        Terms terms = Terms.of(tokenizer, question, d);
        List<Fault> faults = new ArrayList<>();
        onTokens(terms).ifPresent(faults::add);
        if (tokenizer.hasWordTokens()) {
            byInflection(terms, false).ifPresent(faults::add);
            byInflection(terms, true).ifPresent(faults::add);
        }
        return faults;
    }

    private static Optional<Fault> onTokens(Terms x) {
        return switch (x.verdict()) {
            case HOLDS -> Optional.empty();
            case COUNTS_DIFFER -> Optional.of(inCounts(x, List.of()));
            case RATIO_DISTANCES_DIFFER -> Optional.of(inOrder(x, "B", "C"));
            case CROSS_DISTANCES_DIFFER -> Optional.of(inOrder(x.exchanged(), "C", "B"));
            case TRIVIAL -> {
                String same = x.a().equals(x.b()) ? "A = B" : x.a().equals(x.c()) ? "A = C" : "A = D and B = C";
                yield Optional.of(new Fault(3, "too few of the sentences are distinct: token for token, " + same, 0));
            }
        };
    }

    /** What is left wrong once the words that are inflected alike, from A to B or else from A to C, are changed back. */
    private static Optional<Fault> byInflection(Terms given, boolean exchanged) {
        Terms x = exchanged ? given.exchanged() : given;
        return InflectedEquation.of(x.a(), x.b(), x.c()).flatMap(equation -> {
            PlainD d = equation.changeBack(x.d());
            Terms plain = new Terms(x.a(), equation.plainB(), x.c(), d.words());
            if (!d.unfollowed().isEmpty()) {
                // A word of C often resembles A's by chance, as teacher does tea, so only B sets a change to follow.
                return exchanged ? Optional.empty() : Optional.of(inCounts(plain, d.unfollowed()));
            }
            return onTokens(exchanged ? plain.exchanged() : plain)
                    .filter(fault -> fault.condition != 3)
                    .map(fault -> fault.condition == 2 ? fault.with(", with the inflected words changed back") : fault);
        });
    }

    private static Fault inCounts(Terms x, List<Inflection> unfollowed) {
        List<String> inMeans = Stream.concat(x.b().stream(), x.c().stream()).toList();
        List<String> expected = minus(inMeans, x.a());
        List<String> onlyInA = minus(x.a(), inMeans);
        List<String> extra = minus(x.d(), expected);
        List<String> missing = minus(expected, x.d());
        int blamed = onlyInA.size() + extra.size() + missing.size();
        if (!onlyInA.isEmpty()) {
            // No D can balance these, so D is not to blame.
            String obstacle = new Equation(x.a(), x.b(), x.c()).obstacle().orElseThrow();
            return new Fault(1, COUNTS_DIFFER + obstacle, blamed);
        }
        List<String> clauses = new ArrayList<>();
        unfollowed.forEach(change -> clauses.add("no word of C changes in D like " + change));
        // A word that was replaced in a failed attempt at a change is the same fault, and is not named again.
        boolean onlyAttempts = extra.size() == missing.size() && extra.size() <= unfollowed.size();
        if (!extra.isEmpty() && !onlyAttempts) {
            clauses.add("D has extra " + quoted(extra));
        }
        if (!missing.isEmpty() && !onlyAttempts) {
            clauses.add("D is missing " + quoted(missing));
        }
        return new Fault(1, COUNTS_DIFFER + String.join("; ", clauses), blamed);
    }

    private static String quoted(List<String> tokens) {
        return TokenNames.quoted(tokens.stream().distinct().toList());
    }

    private static Fault inOrder(Terms x, String nameOfB, String nameOfC) {
        String edits =
                NumberText.count(Distance.between(x.a(), x.b()), "insertion or deletion", "insertions and deletions");
        return new Fault(
                2,
                "the tokens are in another order: it takes " + edits + " to turn A into " + nameOfB + ", but "
                        + Distance.between(x.c(), x.d()) + " to turn " + nameOfC + " into D",
                0);
    }
}
