package org.analogyindex.solver.internal.check;

import java.util.List;
import org.analogyindex.core.internal.formal.Factorisation;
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

    /** {@code A : C :: B : D}. */
    Terms exchanged() {
        return new Terms(a, c, b, d);
    }
}
