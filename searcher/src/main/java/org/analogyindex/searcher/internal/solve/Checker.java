package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.equation.Factorisation;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.TokenNames;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.generate.TokenizedText;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.result.Check;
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
        return new Checker(
                scheme == tokenizer.scheme() ? tokenizer.withMask(null) : Tokenizer.of(scheme, tokenizer.keepCase()));
    }

    /**
     * Whether {@code A : B :: C : D} holds; if so in which pieces, and if not, why not.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Check check(String a, String b, String c, String d) {
        List<String> w = QueryContext.tokensOf(tokenizer, a, "a");
        List<String> x = QueryContext.tokensOf(tokenizer, b, "b");
        List<String> y = QueryContext.tokensOf(tokenizer, c, "c");
        List<String> z = QueryContext.tokensOf(tokenizer, d, "d");
        Mask mask = tokenizer.mask();
        String rule = mask == null ? null : mask.rule().toString();
        Scheme scheme = tokenizer.scheme();
        Failure failure = failure(w, x, y, z);
        if (failure != null) {
            return new Check(
                    a, b, c, d, false, failure.condition(), failure.reason(), null, List.of(), false, scheme, rule);
        }
        Factorisation cuts = Factorisation.of(w, x, y, z);
        List<Check.Piece> pieces = pieces(cuts, a, b, c, d);
        Integer degree = pieces.isEmpty() ? null : pieces.size();
        return new Check(a, b, c, d, true, null, null, degree, pieces, cuts.cutShort(), scheme, rule);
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
