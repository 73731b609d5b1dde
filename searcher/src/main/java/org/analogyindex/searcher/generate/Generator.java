package org.analogyindex.searcher.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.Limits;
import org.analogyindex.core.equation.Factorisation;
import org.analogyindex.core.equation.Ngrams;
import org.analogyindex.core.equation.Solver;
import org.analogyindex.core.equation.Solver.Solution;
import org.analogyindex.core.formal.Verdict;
import org.analogyindex.core.scheme.Normalization;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.core.scheme.Tokenizer;
import org.analogyindex.searcher.generate.Generation.Candidate;
import org.jspecify.annotations.Nullable;

/** Constructs answers from raw text. Thread-safe. Every question gets a reply within a fixed amount of work. */
public final class Generator {
    /** How many tokens of solutions that cannot be written are passed over before giving up. */
    private static final int MOST_TOKENS_PASSED_OVER = 20_000;

    private final Tokenizer tokenizer;
    private final Tokenizer characters;
    private final @Nullable Ngrams ngrams;
    private final Capitals capitals;

    /** A generator with no corpus. */
    public Generator(Tokenizer tokenizer) {
        this(tokenizer, null, Capitals.UNKNOWN);
    }

    /** A generator that ranks by the n-grams of a corpus, which was cut by that tokenizer. */
    public Generator(Tokenizer tokenizer, @Nullable Ngrams ngrams, Capitals capitals) {
        this.tokenizer = tokenizer;
        this.characters = Tokenizer.of(Scheme.CHAR, tokenizer.keepCase());
        this.ngrams = ngrams;
        this.capitals = capitals;
    }

    /** The best {@code top} answers to {@code A : B :: C : ?}, or as many as there are. */
    public Generation generate(String a, String b, String c, int top) {
        Question question = new Question(tokenizer, List.of(a, b, c));
        Generation own = question.answer(Solver.of(question.a, question.b, question.c, ngrams), top);
        if (!own.candidates().isEmpty() || tokenizer.scheme() == Scheme.CHAR) {
            return own;
        }
        // Letters can nearly always be shuffled to fit, which would hide the reason behind nonsense: pieces only.
        Question spelt = new Question(characters, question.raw);
        Generation other = spelt.answer(Solver.byPieces(spelt.a, spelt.b, spelt.c), top);
        Scheme scheme = other.candidates().isEmpty() ? own.scheme() : other.scheme();
        return new Generation(other.candidates(), scheme, own.reason(), own.cutShort() || other.cutShort());
    }

    /** A question under one scheme. */
    private final class Question {
        final Tokenizer cutter;
        final List<String> raw;
        final List<String> a;
        final List<String> b;
        final List<String> c;
        private final Set<List<String>> given = new HashSet<>();
        private @Nullable Scribe scribe;

        Question(Tokenizer cutter, List<String> raw) {
            this.cutter = cutter;
            this.raw = raw;
            a = cutter.unmaskedTokens(raw.get(0));
            b = cutter.unmaskedTokens(raw.get(1));
            c = cutter.unmaskedTokens(raw.get(2));
        }

        Generation answer(Solver solver, int top) {
            List<Candidate> candidates = new ArrayList<>();
            int passedOver = 0;
            while (candidates.size() < top && passedOver <= MOST_TOKENS_PASSED_OVER) {
                Optional<Solution> next = solver.next();
                if (next.isEmpty()) {
                    break;
                }
                Solution d = next.get();
                Optional<Candidate> written =
                        accept(write(d), d).or(() -> accept(Scribe.join(cutter.scheme(), d.tokens()), d));
                written.ifPresent(candidates::add);
                passedOver += written.isEmpty() ? d.tokens().size() : 0;
            }
            String reason = null;
            if (candidates.isEmpty()) {
                reason = passedOver == 0
                        ? solver.whyNone()
                        : "no solution that was found can be written as a sentence: it would be too long, or be cut"
                                + " into other tokens";
            }
            boolean cutShort = solver.cutShort() || passedOver > MOST_TOKENS_PASSED_OVER;
            return new Generation(List.copyOf(candidates), cutter.scheme(), reason, cutShort);
        }

        private String write(Solution d) {
            if (cutter.scheme() != Scheme.WORD && isNormalised(raw.get(1)) && isNormalised(raw.get(2))) {
                return Scribe.join(cutter.scheme(), d.tokens());
            }
            if (scribe == null) {
                scribe = new Scribe(
                        cutter,
                        capitals,
                        new Written(cutter, raw.get(0), a),
                        new Written(cutter, raw.get(1), b),
                        new Written(cutter, raw.get(2), c));
            }
            return scribe.write(d);
        }

        private boolean isNormalised(String text) {
            return Normalization.normalize(text, cutter.keepCase()).equals(text);
        }

        /** The text as an answer, if it is a new one and the definition holds on the tokens that it is cut into. */
        private Optional<Candidate> accept(String written, Solution d) {
            String text = Normalization.singleSpaced(written);
            if (Limits.isTooLong(text)) {
                return Optional.empty();
            }
            List<String> tokens = cutter.unmaskedTokens(text);
            boolean same = tokens.equals(d.tokens());
            if ((!same && Verdict.of(a, b, c, tokens) != Verdict.HOLDS) || !given.add(tokens)) {
                return Optional.empty();
            }
            Factorisation pieces = same ? d.factorisation() : Factorisation.of(a, b, c, tokens);
            return Optional.of(new Candidate(text, pieces.degree()));
        }
    }
}
