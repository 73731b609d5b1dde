package org.analogyindex.solver.internal.check;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Factorisation.Piece;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.solver.internal.text.Question;

/** The tokens of the four sentences of {@code A : B :: C : D}. */
record Terms(List<String> a, List<String> b, List<String> c, List<String> d) {
    static Terms of(Tokenizer tokenizer, Question question, String d) {
        return new Terms(
                tokenizer.tokens(question.a()),
                tokenizer.tokens(question.b()),
                tokenizer.tokens(question.c()),
                tokenizer.tokens(d));
    }

    Verdict verdict() {
        return Verdict.of(a, b, c, d);
    }

    Factorisation pieces() {
        return Factorisation.of(a, b, c, d);
    }

    /** At most three pieces: what each pair shares at its start, what changes, and what it shares at its end. */
    Factorisation aroundTheChange() {
        int startOfA = sharedStart(a, b);
        int startOfC = sharedStart(c, d);
        int endOfA = sharedEnd(a, b, startOfA);
        int endOfC = sharedEnd(c, d, startOfC);
        int ofA = startOfA + endOfA;
        int ofC = startOfC + endOfC;
        List<Piece> pieces = new ArrayList<>(List.of(
                new Piece(true, startOfA, startOfA, startOfC, startOfC),
                new Piece(false, a.size() - ofA, b.size() - ofA, c.size() - ofC, d.size() - ofC),
                new Piece(true, endOfA, endOfA, endOfC, endOfC)));
        pieces.removeIf(piece -> piece.shared() && piece.a() + piece.c() == 0);
        return new Factorisation(pieces, false);
    }

    private static int sharedStart(List<String> x, List<String> y) {
        int shared = 0;
        while (shared < Math.min(x.size(), y.size()) && x.get(shared).equals(y.get(shared))) {
            shared++;
        }
        return shared;
    }

    private static int sharedEnd(List<String> x, List<String> y, int start) {
        int shared = 0;
        while (start + shared < Math.min(x.size(), y.size())
                && x.get(x.size() - 1 - shared).equals(y.get(y.size() - 1 - shared))) {
            shared++;
        }
        return shared;
    }

    /** {@code A : C :: B : D}. */
    Terms exchanged() {
        return new Terms(a, c, b, d);
    }
}
