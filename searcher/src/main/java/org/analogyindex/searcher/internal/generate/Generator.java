package org.analogyindex.searcher.internal.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.equation.Factorisation;
import org.analogyindex.core.internal.equation.Ngrams;
import org.analogyindex.core.internal.equation.Solver;
import org.analogyindex.core.internal.equation.Solver.Term;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Solution.Answer;
import org.jspecify.annotations.Nullable;

/** Constructs answers from raw text. Every question gets a reply within a fixed amount of work. */
public final class Generator {
    /** How many tokens of solutions that cannot be written are passed over before giving up. */
    private static final int MOST_TOKENS_PASSED_OVER = 20_000;

    private final Tokenizer tokenizer;
    private final @Nullable Ngrams ngrams;
    private final Capitals capitals;

    /** A generator with no corpus. It is thread-safe. */
    public Generator(Tokenizer tokenizer) {
        this(tokenizer, null, Capitals.UNKNOWN);
    }

    private Generator(Tokenizer tokenizer, @Nullable Ngrams ngrams, Capitals capitals) {
        this.tokenizer = tokenizer.withMask(null);
        this.ngrams = ngrams;
        this.capitals = capitals;
    }

    /** A generator that learns from an index how sentences read. It serves the thread that has the lookup. */
    public static Generator of(QueryContext context) {
        return new Generator(context.tokenizer(), context.store().ngrams(), new IndexedCapitals(context));
    }

    /**
     * The best {@code top} answers to {@code A : B :: C : ?}, or as many as there are; from characters, if the
     * tokenizer's scheme gives none, as far as they only inflect words.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Solution generate(String a, String b, String c, int top) {
        Question question = new Question(tokenizer, List.of(a, b, c));
        Solution own = question.answer(Solver.of(question.a, question.b, question.c, ngrams), top);
        if (!own.answers().isEmpty() || tokenizer.scheme() == Scheme.CHAR) {
            return own;
        }
        // Letters can nearly always be shuffled to fit, which would hide the reason behind nonsense: pieces only.
        Question spelt = new Question(Tokenizer.of(Scheme.CHAR, tokenizer.keepCase()), question.raw);
        Solution other = spelt.answer(Solver.byPieces(spelt.a, spelt.b, spelt.c), top);
        List<Answer> sound = other.answers().stream()
                .takeWhile(answer -> Inflections.explain(a, b, c, answer.d()))
                .toList();
        return new Solution(a, b, c, sound, own.reason(), own.cutShort() || other.cutShort(), null);
    }

    /** A question under one scheme. */
    private final class Question {
        final Tokenizer cutter;
        final List<String> raw;
        final List<String> a;
        final List<String> b;
        final List<String> c;
        private final Set<List<String>> given = new HashSet<>();
        private @Nullable AnswerFormatter scribe;

        Question(Tokenizer cutter, List<String> raw) {
            this.cutter = cutter;
            this.raw = raw;
            a = QueryContext.tokensOf(cutter, raw.get(0), "a");
            b = QueryContext.tokensOf(cutter, raw.get(1), "b");
            c = QueryContext.tokensOf(cutter, raw.get(2), "c");
        }

        Solution answer(Solver solver, int top) {
            List<Answer> answers = new ArrayList<>();
            int passedOver = 0;
            while (answers.size() < top && passedOver <= MOST_TOKENS_PASSED_OVER) {
                Deadline.check();
                Optional<Term> next = solver.next();
                if (next.isEmpty()) {
                    break;
                }
                Term d = next.get();
                Optional<Answer> written =
                        accept(write(d), d).or(() -> accept(AnswerFormatter.join(cutter.scheme(), d.tokens()), d));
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
            return new Solution(raw.get(0), raw.get(1), raw.get(2), List.copyOf(answers), reason, cutShort, null);
        }

        private String write(Term d) {
            if (cutter.scheme() != Scheme.WORD && isNormalised(raw.get(1)) && isNormalised(raw.get(2))) {
                return AnswerFormatter.join(cutter.scheme(), d.tokens());
            }
            if (scribe == null) {
                scribe = new AnswerFormatter(
                        cutter,
                        capitals,
                        new TokenizedText(cutter, raw.get(0), a),
                        new TokenizedText(cutter, raw.get(1), b),
                        new TokenizedText(cutter, raw.get(2), c));
            }
            return scribe.write(d);
        }

        private boolean isNormalised(String text) {
            return Normalization.normalize(text, cutter.keepCase()).equals(text);
        }

        /** The text as an answer, if it is a new one and the definition holds on the tokens that it is cut into. */
        private Optional<Answer> accept(String written, Term d) {
            String text = Normalization.singleSpaced(written);
            if (Limits.isTooLong(text)) {
                return Optional.empty();
            }
            List<String> tokens = cutter.tokens(text);
            boolean same = tokens.equals(d.tokens());
            if ((!same && Verdict.of(a, b, c, tokens) != Verdict.HOLDS) || !given.add(tokens)) {
                return Optional.empty();
            }
            Factorisation pieces = same ? d.factorisation() : Factorisation.of(a, b, c, tokens);
            return Optional.of(new Answer(text, Solution.Kind.GENERATED, pieces.degreeOrNull(), cutter.scheme()));
        }
    }
}
