package org.analogyindex.solver.internal.check;

import java.util.Optional;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.check.Judgement.Level;
import org.analogyindex.solver.internal.inflection.InflectedAnalogy;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/** Judges analogies between raw texts, as one tokenizer sees them. It needs no corpus. Thread-safe. */
public record Judge(Tokenizer tokenizer) {
    /**
     * A judge for that scheme, unmasked, which treats case as this one does.
     *
     * @throws BadInputException for a sub-word scheme other than this judge's own, since that needs a model
     */
    public Judge under(Scheme scheme) {
        return new Judge(scheme == tokenizer.scheme() ? tokenizer.withMask(null) : tokenizer.withScheme(scheme));
    }

    /**
     * How four sentences that a user gave hold: as they were typed, or else with a forgotten full stop.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Optional<Judgement> judge(Question typed, String d) {
        typed.requireSentences(tokenizer);
        tokenizer.tokensOfGiven(d, "d");
        return holding(typed, d).or(() -> typed.withForgottenStop(tokenizer).flatMap(mended -> holding(mended, d)));
    }

    /** The judgement on the first level that holds: masked tokens, unmasked tokens, identity, words, inflection. */
    public Optional<Judgement> holding(Question question, String d) {
        Judge unmasked = tokenizer.mask() == null ? this : under(tokenizer.scheme());
        Judge words = under(Scheme.WORD);
        return onTokens(question, d, null)
                .or(() -> tokenizer.mask() == null ? Optional.empty() : unmasked.onTokens(question, d, null))
                .or(() -> unmasked.byIdentity(question, d))
                .or(() -> tokenizer.scheme() == Scheme.WORD
                        ? Optional.empty()
                        : words.onTokens(
                                question, d, "it holds on words, and not under the " + tokenizer.scheme() + " scheme"))
                .or(() -> words.byInflection(question, d));
    }

    private Optional<Judgement> onTokens(Question question, String d, @Nullable String how) {
        Terms x = Terms.of(tokenizer, question, d);
        return x.verdict() == Verdict.HOLDS
                ? Optional.of(holds(question, d, Level.TOKENS, how, x.pieces()))
                : Optional.empty();
    }

    private Optional<Judgement> byIdentity(Question question, String d) {
        Terms x = Terms.of(tokenizer, question, d);
        boolean across = x.a().equals(x.b()) && x.c().equals(x.d());
        boolean down = x.a().equals(x.c()) && x.b().equals(x.d());
        String how = across ? "A = B and C = D" : "A = C and B = D";
        return across || down ? Optional.of(holds(question, d, Level.IDENTITY, how, x.pieces())) : Optional.empty();
    }

    private Optional<Judgement> byInflection(Question question, String d) {
        Terms x = Terms.of(tokenizer, question, d);
        return InflectedAnalogy.of(x.a(), x.b(), x.c(), x.d())
                .map(analogy -> holds(
                        question,
                        d,
                        Level.INFLECTION,
                        "words are inflected alike: " + analogy.changes(),
                        analogy.pieces()));
    }

    private Judgement holds(Question question, String d, Level level, @Nullable String how, Factorisation pieces) {
        return new Judgement(question, d, tokenizer, level, question.remark(how), pieces);
    }
}
