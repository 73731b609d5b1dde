package org.analogyindex.searcher.internal.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.analogyindex.core.internal.equation.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.result.Check.Level;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.result.Solution.Kind;
import org.analogyindex.store.internal.sentences.DistinctText;

/** Finds sentences in the corpus, as they were written there. */
public final class AttestedAnswers {
    private AttestedAnswers() {}

    /** The sentences of the index that answer {@code A : B :: C : ?}, lowest degree first. A, B and C may be any. */
    public static List<Answer> answers(QueryContext context, String a, String b, String c) {
        Tokenizer tokenizer = context.tokenizer();
        List<String> x = QueryContext.tokensOf(tokenizer, a, "a");
        List<String> y = QueryContext.tokensOf(tokenizer, b, "b");
        List<String> z = QueryContext.tokensOf(tokenizer, c, "c");
        List<Answer> answers = new ArrayList<>(1);
        long signature = context.signatureOf(y) + context.signatureOf(z) - context.signatureOf(x);
        for (int id : context.signatures().sentencesWith(signature)) {
            String text = context.texts().of(id);
            List<String> d = tokenizer.tokens(text);
            if (Verdict.of(x, y, z, d) == Verdict.HOLDS) {
                String shown =
                        tokenizer.mask() == null ? text : preferred(context, id, holdsUnmasked(tokenizer, a, b, c));
                Integer degree = Factorisation.of(x, y, z, d).degreeOrNull();
                answers.add(new Answer(shown, Kind.ATTESTED, degree, tokenizer.scheme(), Level.TOKENS, 1));
            }
        }
        answers.sort(Comparator.comparing(Answer::degree, Comparator.nullsLast(Comparator.naturalOrder())));
        return answers;
    }

    /** How the corpus writes a sentence, if it has one with just those tokens before any masking. */
    public static Optional<String> asWritten(QueryContext context, String sentence) {
        Tokenizer tokenizer = context.tokenizer();
        int id = context.idOf(tokenizer.tokens(sentence));
        return id < 0
                ? Optional.empty()
                : Optional.of(textLike(context, id, sentence))
                        .filter(text -> tokenizer.unmaskedTokens(text).equals(tokenizer.unmaskedTokens(sentence)));
    }

    /** Of the texts of the sentence that a query matched, the one that the query is, if a mask makes them differ. */
    public static String textLike(QueryContext context, int sentence, String query) {
        if (context.tokenizer().mask() == null) {
            return context.texts().of(sentence);
        }
        return preferred(context, sentence, context.tokenizer().unmaskedTokens(query)::equals);
    }

    private static Predicate<List<String>> holdsUnmasked(Tokenizer tokenizer, String a, String b, String c) {
        List<String> x = tokenizer.unmaskedTokens(a);
        List<String> y = tokenizer.unmaskedTokens(b);
        List<String> z = tokenizer.unmaskedTokens(c);
        return d -> Verdict.of(x, y, z, d) == Verdict.HOLDS;
    }

    private static String preferred(QueryContext context, int sentence, Predicate<List<String>> unmaskedTokensFit) {
        for (DistinctText original : context.texts().originals(sentence)) {
            if (unmaskedTokensFit.test(
                    context.tokenizer().unmaskedTokens(original.source().text()))) {
                return original.source().text();
            }
        }
        return context.texts().of(sentence);
    }
}
