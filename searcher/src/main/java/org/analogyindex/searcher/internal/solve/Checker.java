package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.IndexLexicon;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.solver.internal.check.Fault;
import org.analogyindex.solver.internal.check.Judge;
import org.analogyindex.solver.internal.check.Judgement;
import org.analogyindex.solver.internal.text.Question;
import org.analogyindex.solver.internal.text.TokenizedText;
import org.jspecify.annotations.Nullable;

/**
 * Judges analogies between raw texts, as one tokenizer sees them. It needs no index. Thread-safe.
 *
 * @param language an index's, which is tried first for each question
 * @param corpusSize that index's number of sentences
 */
public record Checker(Tokenizer tokenizer, @Nullable Language language, int corpusSize) {
    public Checker(Tokenizer tokenizer) {
        this(tokenizer, null, 0);
    }

    /** A checker for that scheme, as {@link Judge#under} describes. */
    public Checker under(Scheme scheme) {
        return new Checker(new Judge(tokenizer, language).under(scheme).tokenizer(), language, corpusSize);
    }

    /**
     * Whether {@code A : B :: C : D} holds; if so on which level and in which pieces, and if not, why not. It accepts
     * whatever {@link Solving} gives with the same tokenizer.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Check check(String a, String b, String c, String d) {
        Tokenizer tokenizer = IndexLexicon.forQuestion(this.tokenizer, List.of(a, b, c, d));
        Question typed = new Question(a, b, c);
        Judge judge = new Judge(tokenizer, language, corpusSize);
        Judgement held = judge.judge(typed, d).orElse(null);
        if (held == null) {
            Fault fault = Fault.of(judge, typed, d);
            return new Check(
                    a,
                    b,
                    c,
                    d,
                    false,
                    null,
                    fault.condition(),
                    fault.reason(),
                    null,
                    List.of(),
                    false,
                    tokenizer.scheme(),
                    tokenizer.maskRule());
        }
        return new Check(
                a,
                b,
                c,
                d,
                true,
                published(held.level()),
                null,
                held.how(),
                held.pieces().degreeOrNull(),
                pieces(held),
                held.pieces().cutShort(),
                held.tokenizer().scheme(),
                held.tokenizer().maskRule());
    }

    static Check.Level published(Judgement.Level level) {
        return Check.Level.valueOf(level.name());
    }

    /** The pieces as they were written. */
    private static List<Check.Piece> pieces(Judgement held) {
        List<TokenizedText> sentences = Stream.of(
                        held.question().a(),
                        held.question().b(),
                        held.question().c(),
                        held.d())
                .map(text -> new TokenizedText(held.tokenizer(), text))
                .toList();
        int[] done = new int[sentences.size()];
        List<Check.Piece> pieces = new ArrayList<>();
        for (Factorisation.Piece piece : held.pieces().pieces()) {
            int[] lengths = {piece.a(), piece.b(), piece.c(), piece.d()};
            String[] parts = new String[lengths.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = sentences.get(i).text(done[i], done[i] + lengths[i]);
                done[i] += lengths[i];
            }
            pieces.add(new Check.Piece(parts[0], parts[1], parts[2], parts[3], piece.shared()));
        }
        return List.copyOf(pieces);
    }
}
