package org.analogyindex.searcher.lookup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.analogyindex.core.equation.Factorisation;
import org.analogyindex.core.formal.Verdict;
import org.analogyindex.core.layout.Original;
import org.analogyindex.core.scheme.Tokenizer;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.result.Solution.Kind;

/** Finds sentences in the corpus, as they were written there. */
public final class Attested {
    private Attested() {}

    /** The sentences of the index that answer {@code A : B :: C : ?}, lowest degree first. A, B and C may be any. */
    public static List<Answer> answers(Lookup lookup, String a, String b, String c) {
        Tokenizer tokenizer = lookup.tokenizer();
        List<String> x = Lookup.tokensOf(tokenizer, a, "A");
        List<String> y = Lookup.tokensOf(tokenizer, b, "B");
        List<String> z = Lookup.tokensOf(tokenizer, c, "C");
        List<Answer> answers = new ArrayList<>(1);
        long signature = lookup.signatureOf(y) + lookup.signatureOf(z) - lookup.signatureOf(x);
        for (int id : lookup.signatures().sentencesWith(signature)) {
            String text = lookup.texts().of(id);
            List<String> d = tokenizer.tokens(text);
            if (Verdict.of(x, y, z, d) == Verdict.HOLDS) {
                String shown =
                        tokenizer.mask() == null ? text : preferred(lookup, id, holdsUnmasked(tokenizer, a, b, c));
                answers.add(Answer.of(shown, Kind.ATTESTED, Factorisation.of(x, y, z, d), tokenizer.scheme()));
            }
        }
        answers.sort(Comparator.comparing(Answer::degree, Comparator.nullsLast(Comparator.naturalOrder())));
        return answers;
    }

    /** Of the texts of the sentence that a query matched, the one that the query is, if a mask makes them differ. */
    public static String textLike(Lookup lookup, int sentence, String query) {
        if (lookup.tokenizer().mask() == null) {
            return lookup.texts().of(sentence);
        }
        return preferred(lookup, sentence, lookup.tokenizer().unmaskedTokens(query)::equals);
    }

    private static Predicate<List<String>> holdsUnmasked(Tokenizer tokenizer, String a, String b, String c) {
        List<String> x = tokenizer.unmaskedTokens(a);
        List<String> y = tokenizer.unmaskedTokens(b);
        List<String> z = tokenizer.unmaskedTokens(c);
        return d -> Verdict.of(x, y, z, d) == Verdict.HOLDS;
    }

    private static String preferred(Lookup lookup, int sentence, Predicate<List<String>> unmaskedTokensFit) {
        for (Original original : lookup.texts().originals(sentence)) {
            if (unmaskedTokensFit.test(
                    lookup.tokenizer().unmaskedTokens(original.source().text()))) {
                return original.source().text();
            }
        }
        return lookup.texts().of(sentence);
    }
}
