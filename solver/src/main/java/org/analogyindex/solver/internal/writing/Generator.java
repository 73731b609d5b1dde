package org.analogyindex.solver.internal.writing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.order.OrderSolver;
import org.analogyindex.solver.internal.order.OrderSolver.Term;
import org.analogyindex.solver.internal.text.TokenizedText;
import org.jspecify.annotations.Nullable;

/**
 * Constructs answers that satisfy the definition on one scheme's unmasked tokens, from raw text. Every question gets a
 * reply within a fixed amount of work.
 */
public final class Generator {
    /** How many tokens of solutions that cannot be written are passed over before giving up. */
    private static final int MOST_TOKENS_PASSED_OVER = 20_000;

    /**
     * One D.
     *
     * @param degree the fewest pieces of the analogy, if a factorisation was found
     * @param score the estimated chance that this is the expected order of its tokens
     */
    public record Written(String text, @Nullable Integer degree, double score) {}

    /**
     * The answers to one question, best first.
     *
     * @param reason why there are none, if so
     * @param cutShort whether the work budget ran out, so that better or further answers may exist
     */
    public record Result(List<Written> answers, @Nullable String reason, boolean cutShort) {}

    private final Tokenizer tokenizer;
    private final @Nullable Ngrams ngrams;
    private final CorpusCapitals capitals;

    /** A generator with no corpus. It is thread-safe. */
    public Generator(Tokenizer tokenizer) {
        this(tokenizer, null, new CorpusCapitals(null));
    }

    private Generator(Tokenizer tokenizer, @Nullable Ngrams ngrams, CorpusCapitals capitals) {
        this.tokenizer = tokenizer.withMask(null);
        this.ngrams = ngrams;
        this.capitals = capitals;
    }

    /** A generator that learns from a corpus how sentences read. It serves the same thread as the corpus. */
    public static Generator of(Corpus corpus) {
        return new Generator(corpus.tokenizer(), corpus.ngrams(), new CorpusCapitals(corpus));
    }

    /** The same under the word scheme. It keeps what the index knows only if the index's tokens are words too. */
    public Generator onWords() {
        Tokenizer words = tokenizer.withScheme(Scheme.WORD);
        return tokenizer.hasWordTokens() ? new Generator(words, ngrams, capitals) : new Generator(words);
    }

    public Tokenizer tokenizer() {
        return tokenizer;
    }

    /**
     * The best {@code top} answers to {@code A : B :: C : ?}, or as many as there are, whatever their scores.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Result generate(String a, String b, String c, int top) {
        return new AnswerCollector(
                        List.of(tokenizer.textToBuildOn(a), tokenizer.textToBuildOn(b), tokenizer.textToBuildOn(c)))
                .answer(top);
    }

    /** A score as users see it, to three decimal places. A floor is compared with this. */
    public static double rounded(double score) {
        return Math.round(score * 1000) / 1000.0;
    }

    /** One question, and the answers that it has had. */
    private final class AnswerCollector {
        private final List<String> raw;
        private final List<String> a;
        private final List<String> b;
        private final List<String> c;
        private final Set<List<String>> given = new HashSet<>();
        private @Nullable AnswerFormatter formatter;

        AnswerCollector(List<String> raw) {
            this.raw = raw;
            a = tokenizer.tokensOfGiven(raw.get(0), "a");
            b = tokenizer.tokensOfGiven(raw.get(1), "b");
            c = tokenizer.tokensOfGiven(raw.get(2), "c");
        }

        Result answer(int top) {
            OrderSolver solver = tokenizer.hasWordTokens()
                    ? OrderSolver.onWords(a, b, c, ngrams)
                    : OrderSolver.onLetters(a, b, c, ngrams);
            List<Written> answers = new ArrayList<>();
            int passedOver = 0;
            while (answers.size() < top && passedOver <= MOST_TOKENS_PASSED_OVER) {
                Deadline.check();
                Optional<Term> next = solver.next();
                if (next.isEmpty()) {
                    break;
                }
                Term d = next.get();
                Optional<Written> written =
                        accept(write(d), d).or(() -> accept(AnswerFormatter.join(tokenizer.scheme(), d.tokens()), d));
                written.ifPresent(answers::add);
                passedOver += written.isEmpty() ? d.tokens().size() : 0;
            }
            String reason = null;
            if (answers.isEmpty()) {
                reason = passedOver == 0
                        ? solver.whyNone()
                        : "each solution, once written out, would be too long or be cut into other tokens";
            }
            boolean cutShort = solver.cutShort() || passedOver > MOST_TOKENS_PASSED_OVER;
            return new Result(List.copyOf(answers), reason, cutShort);
        }

        private String write(Term d) {
            if (tokenizer.scheme() != Scheme.WORD && isNormalised(raw.get(1)) && isNormalised(raw.get(2))) {
                return AnswerFormatter.join(tokenizer.scheme(), d.tokens());
            }
            if (formatter == null) {
                formatter = new AnswerFormatter(
                        tokenizer,
                        capitals,
                        new TokenizedText(tokenizer, raw.get(0), a),
                        new TokenizedText(tokenizer, raw.get(1), b),
                        new TokenizedText(tokenizer, raw.get(2), c));
            }
            return formatter.write(d);
        }

        private boolean isNormalised(String text) {
            return tokenizer.normalize(text).equals(text);
        }

        /** Whether an elided word, such as {@code j'}, is left before a space, where the question never has it. */
        private boolean partsAnElision(String text, List<String> tokens) {
            if (tokenizer.scheme() != Scheme.WORD) {
                return false;
            }
            for (String token : tokens) {
                if (token.length() > 1
                        && token.endsWith("'")
                        && hasSpaceAfter(token, text)
                        && !hasSpaceAfter(token, String.join("|", raw))) {
                    return true;
                }
            }
            return false;
        }

        private boolean hasSpaceAfter(String token, String text) {
            return tokenizer.normalize(text).contains(token + " ");
        }

        /** The text as an answer, if it is a new one and the definition holds on the tokens that it is cut into. */
        private Optional<Written> accept(String written, Term d) {
            String text = Normalization.singleSpaced(written);
            if (Limits.isTooLong(text) || partsAnElision(text, d.tokens())) {
                return Optional.empty();
            }
            List<String> tokens = tokenizer.tokens(text);
            boolean same = tokens.equals(d.tokens());
            if ((!same && Verdict.of(a, b, c, tokens) != Verdict.HOLDS) || !given.add(tokens)) {
                return Optional.empty();
            }
            Integer degree = (same ? d.factorisation() : Factorisation.of(a, b, c, tokens)).degreeOrNull();
            return Optional.of(new Written(text, degree, rounded(d.score())));
        }
    }
}
