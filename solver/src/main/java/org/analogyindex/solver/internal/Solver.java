package org.analogyindex.solver.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.Proposal.Origin;
import org.analogyindex.solver.internal.check.Judge;
import org.analogyindex.solver.internal.check.Judgement.Level;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.forms.WordCache;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@code A : B :: C : ?}: with the attested answers, and then with those {@link Proposals} that score well
 * enough. It serves the same thread as its corpus.
 */
public final class Solver {
    private static final String NONE_ATTESTED = "no sentence of the index is an answer";

    private static final String IN_ANALYSES =
            "generated answers are written in the lemmas or tags that the index holds for B and C";

    // The default floors. A word that does not exist is worse than a wrong one that does. And the larger a corpus
    // is, the more its user relies on it to know the words of a sentence.
    static final double FLOOR = 0.1;
    static final double FLOOR_WITH_LEXICON = 0.4;
    private static final double FLOOR_FOR_NEW_WORDS = 0.6;
    private static final double FLOOR_FOR_NEW_WORDS_IF_LARGE = 0.85;
    private static final int SMALL_CORPUS = 100;

    /**
     * Which answers to give.
     *
     * @param top how many at most; if empty, every attested one or else the best other
     * @param minScore the least score of an answer, in place of the default floors
     */
    public record Wanted(OptionalInt top, boolean attestedOnly, OptionalDouble minScore) {}

    /**
     * The reply to one question.
     *
     * @param answers the attested ones first, and the best of each kind first
     * @param withheld how many proposals were left out because they score below the floor
     * @param reason why there is no answer, or what a reader must know of the answers
     * @param cutShort whether the work budget ran out, so that better or further answers may exist
     */
    public record Reply(
            List<Proposal> answers, int withheld, @Nullable String reason, boolean cutShort) {}

    private final Tokenizer tokenizer;
    private final @Nullable Corpus corpus;
    private final WordCache cache;
    private final Wanted options;

    /** A solver with no corpus. It is thread-safe. */
    public Solver(Tokenizer tokenizer, Wanted options) {
        this(tokenizer, null, new WordCache(), options);
        if (options.attestedOnly()) {
            throw new BadInputException("attested", "only an index has attested answers", null);
        }
    }

    /** A solver that ranks by what a corpus knows. All the solvers of one corpus should share one cache. */
    public Solver(Corpus corpus, WordCache cache, Wanted options) {
        this(corpus.tokenizer(), corpus, cache, options);
    }

    private Solver(Tokenizer tokenizer, @Nullable Corpus corpus, WordCache cache, Wanted options) {
        this.tokenizer = tokenizer;
        this.corpus = corpus;
        this.cache = cache;
        this.options = options;
    }

    /**
     * Answers a question as it was typed, or with its forgotten full stop if the corpus has no answer without it.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Reply solve(Question typed) {
        List<Proposal> attested = attested(typed);
        Question question =
                attested.isEmpty() ? typed.withForgottenStop(tokenizer).orElse(typed) : typed;
        if (question.mended() != null) {
            attested = attested(question);
        }
        int wanted = options.top().orElse(Math.max(1, attested.size()));
        return attested.size() >= wanted
                ? new Reply(attested.subList(0, wanted), 0, question.mended(), false)
                : withProposals(typed, question, attested, wanted);
    }

    /** Makes up the wanted number with the proposals that reach their floor. */
    private Reply withProposals(Question typed, Question question, List<Proposal> attested, int wanted) {
        // At most as many of the proposals are dropped as there are attested answers, so enough are left.
        Proposals proposals = new Proposals(tokenizer, corpus, cache, question);
        List<Proposal> found = options.attestedOnly() ? proposals.attested() : proposals.best(wanted);
        List<List<String>> known = attested.stream()
                .map(answer -> tokenizer.unmaskedTokens(answer.d()))
                .toList();
        List<Proposal> answers = new ArrayList<>(attested);
        List<Proposal> withheld = new ArrayList<>();
        for (Proposal proposal : found) {
            boolean hasRoom = answers.size() < wanted || (options.top().isEmpty() && proposal.isAttested());
            if (!hasRoom || (!known.isEmpty() && known.contains(tokenizer.unmaskedTokens(proposal.d())))) {
                continue;
            }
            // Once a guess is withheld, a less likely one must not take its place.
            if (withheld.isEmpty()
                    && (proposal.score() >= floor(typed, proposal, proposals)
                            || isRunnerUp(typed, proposal, answers))) {
                answers.add(proposal);
            } else {
                withheld.add(proposal);
            }
        }
        if (!answers.isEmpty()) {
            int held = answers.size() < wanted ? withheld.size() : 0;
            return new Reply(answers, held, remark(question, answers), proposals.cutShort());
        }
        String reason = options.attestedOnly()
                ? NONE_ATTESTED
                : withheld.isEmpty()
                        ? proposals.whyNone()
                        : whyWithheld(withheld.get(0), floor(typed, withheld.get(0), proposals));
        return new Reply(answers, withheld.size(), reason, proposals.cutShort());
    }

    /** What a reader must know of the answers: how the question was mended, and whether they are lemmas or tags. */
    private @Nullable String remark(Question question, List<Proposal> answers) {
        boolean analysed = tokenizer.hasAnalyses()
                && !answers.stream().allMatch(Proposal::isAttested)
                && Stream.of(question.b(), question.c()).anyMatch(tokenizer::buildsOnAnalysis);
        return question.remark(analysed ? IN_ANALYSES : null);
    }

    private List<Proposal> attested(Question question) {
        List<Proposal> answers = new ArrayList<>(1);
        for (Corpus.Attested answer : corpus == null ? List.<Corpus.Attested>of() : corpus.answers(question)) {
            answers.add(
                    new Proposal(answer.text(), Origin.ATTESTED, answer.degree(), tokenizer.scheme(), Level.TOKENS, 1));
        }
        return answers;
    }

    private double floor(Question typed, Proposal proposal, Proposals all) {
        int sentences = corpus == null ? 0 : corpus.size();
        boolean isNew = proposal.origin() == Origin.NEW_WORD && sentences >= SMALL_CORPUS;
        if (isNew && corpus != null && corpus.language() != null && !all.usesLexicon()) {
            // The question is in another language than the corpus, which would lack even the right word.
            return options.minScore().orElse(FLOOR_WITH_LEXICON);
        }
        double forNewWords =
                sentences >= Judge.LARGE_CORPUS && typed.c().strip().contains(" ")
                        ? FLOOR_FOR_NEW_WORDS_IF_LARGE
                        : FLOOR_FOR_NEW_WORDS;
        return options.minScore().orElse(isNew ? forNewWords : all.usesLexicon() ? FLOOR_WITH_LEXICON : FLOOR);
    }

    /** After a first answer, and with no floor set, less likely ones are given too: of a single word's letters, any order. */
    private boolean isRunnerUp(Question typed, Proposal proposal, List<Proposal> answers) {
        boolean ofLetters = tokenizer.scheme() == Scheme.CHAR && typed.hasSingleWord();
        return options.minScore().isEmpty()
                && !answers.isEmpty()
                && proposal.origin() != Origin.NEW_WORD
                && (proposal.score() >= FLOOR || (ofLetters && proposal.origin() == Origin.WORDS_OF_THE_QUESTION));
    }

    private String whyWithheld(Proposal best, double floor) {
        if (best.doubt() != null) {
            return "the best guess is doubtful, since " + best.doubt() + "; try a C that is built more like A";
        }
        String word = corpus == null ? "that no corpus vouches for" : "that was not found in the corpus";
        boolean isNew = best.origin() == Origin.NEW_WORD;
        return "the best guess " + (isNew ? "makes a word " + word + ", and " : "") + "scores " + best.score()
                + ", which is below the floor of " + floor
                + (isNew ? "; a larger corpus may help" : "; try a C in which only one place answers to the change");
    }
}
