package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.equation.Factorisation;
import org.analogyindex.core.internal.equation.InflectedAnalogy;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.TokenNames;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.generate.TokenizedText;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Check.Level;
import org.jspecify.annotations.Nullable;

/** Judges analogies between raw texts, as one tokenizer sees them. It needs no index. Thread-safe. */
public record Checker(Tokenizer tokenizer) {
    private record Failure(int condition, String reason) {}

    /**
     * A checker for that scheme, unmasked, which treats case as this one does.
     *
     * @throws BadInputException for a sub-word scheme other than this checker's own, since that needs a model
     */
    public Checker under(Scheme scheme) {
        return new Checker(scheme == tokenizer.scheme() ? tokenizer.withMask(null) : tokenizer.withScheme(scheme));
    }

    /**
     * Whether {@code A : B :: C : D} holds; if so on which level and in which pieces, and if not, why not. It accepts
     * whatever {@link Solving} gives with the same tokenizer.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Check check(String a, String b, String c, String d) {
        List<String> w = QueryContext.tokensOf(tokenizer, a, "a");
        List<String> x = QueryContext.tokensOf(tokenizer, b, "b");
        List<String> y = QueryContext.tokensOf(tokenizer, c, "c");
        List<String> z = QueryContext.tokensOf(tokenizer, d, "d");
        Question typed = new Question(a, b, c);
        Failure failure = failure(w, x, y, z);
        if (failure == null) {
            return holds(typed, d, Level.TOKENS, null, Factorisation.of(w, x, y, z));
        }
        return holding(typed, d)
                .or(() -> typed.withForgottenStop(tokenizer)
                        .flatMap(mended -> holding(mended, d))
                        .map(check -> asTyped(check, typed)))
                .orElseGet(() -> new Check(
                        a,
                        b,
                        c,
                        d,
                        false,
                        null,
                        failure.condition(),
                        failure.reason(),
                        null,
                        List.of(),
                        false,
                        tokenizer.scheme(),
                        tokenizer.maskRule()));
    }

    /** The judgement on the first level that holds: masked tokens, unmasked tokens, identity, words, inflection. */
    Optional<Check> holding(Question question, String d) {
        Checker unmasked = tokenizer.mask() == null ? this : under(tokenizer.scheme());
        Checker words = under(Scheme.WORD);
        return onTokens(question, d, null)
                .or(() -> tokenizer.mask() == null ? Optional.empty() : unmasked.onTokens(question, d, null))
                .or(() -> unmasked.byIdentity(question, d))
                .or(() -> tokenizer.scheme() == Scheme.WORD
                        ? Optional.empty()
                        : words.onTokens(
                                question, d, "it holds on words, and not under the " + tokenizer.scheme() + " scheme"))
                .or(() -> words.byInflection(question, d));
    }

    private List<List<String>> tokens(Question question, String d) {
        return Stream.of(question.a(), question.b(), question.c(), d)
                .map(tokenizer::tokens)
                .toList();
    }

    private Optional<Check> onTokens(Question question, String d, @Nullable String how) {
        List<List<String>> x = tokens(question, d);
        return Verdict.of(x.get(0), x.get(1), x.get(2), x.get(3)) == Verdict.HOLDS
                ? Optional.of(holds(question, d, Level.TOKENS, how, factorise(x)))
                : Optional.empty();
    }

    private Optional<Check> byIdentity(Question question, String d) {
        List<List<String>> x = tokens(question, d);
        boolean across = x.get(0).equals(x.get(1)) && x.get(2).equals(x.get(3));
        boolean down = x.get(0).equals(x.get(2)) && x.get(1).equals(x.get(3));
        String how = across ? "A = B and C = D" : "A = C and B = D";
        return across || down ? Optional.of(holds(question, d, Level.IDENTITY, how, factorise(x))) : Optional.empty();
    }

    private Optional<Check> byInflection(Question question, String d) {
        List<List<String>> words = tokens(question, d);
        return InflectedAnalogy.of(words.get(0), words.get(1), words.get(2), words.get(3))
                .map(analogy -> holds(
                        question,
                        d,
                        Level.INFLECTION,
                        "words are inflected alike: " + analogy.changes(),
                        analogy.pieces()));
    }

    private static Factorisation factorise(List<List<String>> x) {
        return Factorisation.of(x.get(0), x.get(1), x.get(2), x.get(3));
    }

    private Check holds(Question question, String d, Level level, @Nullable String how, Factorisation cuts) {
        List<Check.Piece> pieces = pieces(cuts, question.a(), question.b(), question.c(), d);
        String reason = question.mended() == null ? how : question.mended() + (how == null ? "" : "; " + how);
        return new Check(
                question.a(),
                question.b(),
                question.c(),
                d,
                true,
                level,
                null,
                reason,
                cuts.degreeOrNull(),
                pieces,
                cuts.cutShort(),
                tokenizer.scheme(),
                tokenizer.maskRule());
    }

    private static Check asTyped(Check x, Question typed) {
        return new Check(
                typed.a(),
                typed.b(),
                typed.c(),
                x.d(),
                x.holds(),
                x.level(),
                x.failedCondition(),
                x.reason(),
                x.degree(),
                x.pieces(),
                x.cutShort(),
                x.scheme(),
                x.mask());
    }

    private static @Nullable Failure failure(List<String> a, List<String> b, List<String> c, List<String> d) {
        return switch (Verdict.of(a, b, c, d)) {
            case HOLDS -> null;
            case COUNTS_DIFFER -> new Failure(1, "the token counts differ: " + imbalance(a, b, c, d));
            case RATIO_DISTANCES_DIFFER ->
                new Failure(
                        2,
                        "the distances differ: d(A,B) = " + Distance.between(a, b) + " but d(C,D) = "
                                + Distance.between(c, d));
            case CROSS_DISTANCES_DIFFER ->
                new Failure(
                        2,
                        "the distances differ: d(A,C) = " + Distance.between(a, c) + " but d(B,D) = "
                                + Distance.between(b, d));
            case TRIVIAL -> {
                String same = a.equals(b) ? "A = B" : a.equals(c) ? "A = C" : "A = D and B = C";
                yield new Failure(3, "too few of the sentences are distinct: token for token, " + same);
            }
        };
    }

    /** What A and D together have that B and C do not, and the other way round. */
    private static String imbalance(List<String> a, List<String> b, List<String> c, List<String> d) {
        Map<String, Integer> excess = new LinkedHashMap<>();
        List.of(a, d).forEach(sentence -> sentence.forEach(token -> excess.merge(token, 1, Integer::sum)));
        List.of(b, c).forEach(sentence -> sentence.forEach(token -> excess.merge(token, -1, Integer::sum)));
        List<String> clauses = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            List<String> tokens = new ArrayList<>(excess.keySet());
            tokens.removeIf(token -> excess.getOrDefault(token, 0) * sign <= 0);
            if (!tokens.isEmpty()) {
                clauses.add((sign > 0 ? "A and D" : "B and C") + " together have more of " + TokenNames.quoted(tokens)
                        + (sign > 0 ? " than B and C" : " than A and D"));
            }
        }
        return String.join("; ", clauses);
    }

    private List<Check.Piece> pieces(Factorisation cuts, String... texts) {
        TokenizedText[] sentences = new TokenizedText[texts.length];
        for (int i = 0; i < texts.length; i++) {
            sentences[i] = new TokenizedText(tokenizer, texts[i]);
        }
        int[] done = new int[texts.length];
        List<Check.Piece> pieces = new ArrayList<>();
        for (Factorisation.Piece piece : cuts.pieces()) {
            int[] lengths = {piece.a(), piece.b(), piece.c(), piece.d()};
            String[] parts = new String[texts.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = sentences[i].text(done[i], done[i] + lengths[i]);
                done[i] += lengths[i];
            }
            pieces.add(new Check.Piece(parts[0], parts[1], parts[2], parts[3], piece.shared()));
        }
        return List.copyOf(pieces);
    }
}
