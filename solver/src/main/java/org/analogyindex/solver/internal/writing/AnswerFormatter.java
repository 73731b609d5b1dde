package org.analogyindex.solver.internal.writing;

import java.util.List;
import java.util.Optional;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.order.OrderSolver.Term;
import org.analogyindex.solver.internal.text.TokenizedText;

/** Writes D's tokens with the spacing and the capitals of one question. */
record AnswerFormatter(
        Tokenizer tokenizer, CorpusCapitals capitals, TokenizedText a, TokenizedText b, TokenizedText c) {

    /** Normalised tokens, joined in the plainest way. */
    static String join(Scheme scheme, List<String> tokens) {
        return switch (scheme) {
            case WORD, SPACE, MORPH -> String.join(" ", tokens);
            case CHAR -> String.join("", tokens);
            case BPE, UNIGRAM -> String.join("", tokens).replace(SubwordModel.WORD_START, ' ');
        };
    }

    String write(Term solution) {
        List<String> d = solution.tokens();
        List<TokenOrigin> origins = TokenOrigin.trace(b, c, solution);
        StringBuilder text = new StringBuilder();
        boolean initial = true;
        for (int i = 0; i < d.size(); i++) {
            TokenOrigin origin = origins.get(i);
            if (i > 0 && isSpaced(origins.get(i - 1), origin)) {
                text.append(' ');
            }
            if (tokenizer.keepCase() || TokenizedText.firstLetter(d.get(i)) < 0) {
                text.append(origin.text());
            } else {
                text.append(initial ? atStart(origin) : inside(origin, d.get(i)));
                initial = false;
            }
        }
        return text.toString();
    }

    /** D starts as C does, unless the edit from A to B changes the case; a token that already started one is kept. */
    private String atStart(TokenOrigin origin) {
        TokenizedText source = origin.sentence();
        TokenizedText opposite = opposite(source);
        boolean inA = a.isCapitalised(a.initial());
        boolean inOpposite = opposite.isCapitalised(opposite.initial());
        if (origin.token() != source.initial()) {
            boolean capital = inA == inOpposite ? source.isCapitalised(source.initial()) : inOpposite;
            return capital ? origin.sentence().capitalised(origin.text()) : origin.text();
        }
        boolean onlyCaseChanges = inA != inOpposite && initialToken(a).equals(initialToken(opposite));
        return onlyCaseChanges ? inCase(origin, inOpposite) : origin.text();
    }

    /**
     * A capital that started its sentence may or may not belong to the word. The evidence, best first: the same word
     * inside the question, or inside the corpus's sentences, or what became of A's first token.
     */
    private String inside(TokenOrigin origin, String token) {
        TokenizedText source = origin.sentence();
        if (origin.token() != source.initial() || !source.isCapitalised(origin.token())) {
            return origin.text();
        }
        if (tokenizer.hasWordTokens()) {
            for (TokenizedText sentence : List.of(c, b, a)) {
                int at = sentence.tokens().lastIndexOf(token);
                if (at > sentence.initial()) {
                    return sentence.text(at);
                }
            }
            Optional<Boolean> usual = capitals.isCapitalisedInside(token);
            if (usual.isPresent()) {
                return inCase(origin, usual.get());
            }
        }
        return inCase(origin, startOfAKeepsItsCapitalIn(opposite(source)));
    }

    private boolean startOfAKeepsItsCapitalIn(TokenizedText sentence) {
        List<String> start = a.tokens().subList(a.initial(), a.tokens().size());
        boolean capital = false;
        int longest = 0;
        for (int token = sentence.initial() + 1; token < sentence.tokens().size(); token++) {
            int length = TokenOrigin.sharedRun(sentence, token, start);
            if (length > longest) {
                capital = sentence.isCapitalised(token);
                longest = length;
            }
        }
        return capital;
    }

    private TokenizedText opposite(TokenizedText mean) {
        return mean.equals(b) ? c : b;
    }

    private static String initialToken(TokenizedText sentence) {
        int initial = sentence.initial();
        return initial < sentence.tokens().size() ? sentence.tokens().get(initial) : "";
    }

    private static String inCase(TokenOrigin origin, boolean capital) {
        if (capital) {
            return origin.sentence().capitalised(origin.text());
        }
        return origin.sentence().hasInnerCapital(origin.token())
                ? origin.text()
                : origin.text().toLowerCase(origin.sentence().locale());
    }

    private boolean isSpaced(TokenOrigin left, TokenOrigin right) {
        return switch (tokenizer.scheme()) {
            case SPACE -> true;
            case CHAR -> false; // A space is a token.
            case BPE, UNIGRAM -> right.normalised().charAt(0) == SubwordModel.WORD_START;
            case WORD, MORPH -> areWordsSpaced(left, right);
        };
    }

    /**
     * Old neighbours keep their spacing. Otherwise a punctuation mark decides, by how it was spaced, since it is marks
     * that cling to words. Two words are spaced if they would run together, or if the question spaces its words.
     */
    private boolean areWordsSpaced(TokenOrigin left, TokenOrigin right) {
        if (left.sentence().equals(right.sentence()) && left.token() + 1 == right.token()) {
            return right.sentence().isSpacedBefore(right.token());
        }
        if (tokenizer.unmaskedTokens(left.text() + right.text()).size() < 2) {
            return true;
        }
        if (!isMark(left) && left.normalised().endsWith("'")) {
            return false; // An elided word, such as j', clings to the next.
        }
        if (isMark(right) && right.token() > 0) {
            return right.sentence().isSpacedBefore(right.token());
        }
        if (isMark(left) && left.token() + 1 < left.sentence().tokens().size()) {
            return left.sentence().isSpacedBefore(left.token() + 1);
        }
        if (isMark(left) || isMark(right)) {
            // The mark has never had a neighbour on this side. Scripts that need no spaces have short tokens.
            return b.hasSpace() || c.hasSpace() || (left.text() + right.text()).length() > 2;
        }
        return touchesSpace(left) || touchesSpace(right);
    }

    private static boolean touchesSpace(TokenOrigin origin) {
        TokenizedText sentence = origin.sentence();
        int token = origin.token();
        return (token > 0 && sentence.isSpacedBefore(token))
                || (token + 1 < sentence.tokens().size() && sentence.isSpacedBefore(token + 1));
    }

    private static boolean isMark(TokenOrigin origin) {
        return !Character.isLetterOrDigit(origin.normalised().codePointAt(0));
    }
}
