package org.analogyindex.solver.internal.writing;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.formal.Factorisation.Piece;
import org.analogyindex.solver.internal.order.OrderSolver.Term;
import org.analogyindex.solver.internal.text.TokenizedText;

/** The token of B or C that a token of D is a copy of. */
record TokenOrigin(TokenizedText sentence, int token) {
    /** Where each token of D comes from: by the pieces of a factorisation if there is one, and else by longest runs. */
    static List<TokenOrigin> trace(TokenizedText b, TokenizedText c, Term d) {
        List<Piece> pieces = d.factorisation().pieces();
        return pieces.isEmpty() ? byRuns(b, c, d.tokens()) : byPieces(b, c, pieces);
    }

    private static List<TokenOrigin> byPieces(TokenizedText b, TokenizedText c, List<Piece> pieces) {
        List<TokenOrigin> origins = new ArrayList<>();
        int inB = 0;
        int inC = 0;
        for (Piece piece : pieces) {
            for (int i = 0; i < piece.d(); i++) {
                origins.add(piece.shared() ? new TokenOrigin(c, inC + i) : new TokenOrigin(b, inB + i));
            }
            inB += piece.b();
            inC += piece.c();
        }
        return origins;
    }

    private static List<TokenOrigin> byRuns(TokenizedText b, TokenizedText c, List<String> d) {
        List<TokenOrigin> origins = new ArrayList<>();
        while (origins.size() < d.size()) {
            List<String> rest = d.subList(origins.size(), d.size());
            TokenOrigin best = new TokenOrigin(c, 0);
            int longest = 0;
            for (TokenizedText sentence : List.of(c, b)) {
                for (int token = 0; token < sentence.tokens().size(); token++) {
                    int length = sharedRun(sentence, token, rest);
                    if (length > longest) {
                        best = new TokenOrigin(sentence, token);
                        longest = length;
                    }
                }
            }
            for (int i = 0; i < longest; i++) { // At least one: every token of a solution is in B or C.
                origins.add(new TokenOrigin(best.sentence, best.token + i));
            }
        }
        return origins;
    }

    /** How many of the first tokens of a run the sentence has, from that token on. */
    static int sharedRun(TokenizedText sentence, int token, List<String> run) {
        List<String> tokens = sentence.tokens();
        int most = Math.min(run.size(), tokens.size() - token);
        int length = 0;
        while (length < most && tokens.get(token + length).equals(run.get(length))) {
            length++;
        }
        return length;
    }

    String normalised() {
        return sentence.tokens().get(token);
    }

    String text() {
        return sentence.text(token);
    }
}
