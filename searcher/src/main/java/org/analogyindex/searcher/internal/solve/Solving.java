package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.generate.CorpusWords;
import org.analogyindex.searcher.internal.query.AttestedAnswers;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.solve.Proposals.Proposal;
import org.analogyindex.searcher.internal.solve.Proposals.Words;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.result.Solution.Kind;
import org.analogyindex.searcher.solve.SolveOptions;
import org.jspecify.annotations.Nullable;

/**
 * Answers one {@code A : B :: C : ?}: with the attested answers, and then with those {@link Proposals} that score well
 * enough. A blank or overlong sentence throws {@link BadInputException}.
 */
public final class Solving {
    private static final String NONE_ATTESTED = "no sentence of the index is an answer";

    private static final String IN_ANALYSES =
            "generated answers are written in the lemmas or tags that the index holds for B and C";

    // The default floors. A word that does not exist is worse than a wrong one that does. And the larger a corpus
    // is, the more its user relies on it to know the words of a sentence.
    private static final double FLOOR = 0.1;
    private static final double FLOOR_FOR_NEW_WORDS = 0.6;
    private static final double FLOOR_FOR_NEW_WORDS_IF_LARGE = 0.85;
    private static final int SMALL_CORPUS = 100;
    private static final int LARGE_CORPUS = 20_000;

    private final Tokenizer tokenizer;
    private final @Nullable QueryContext context;
    private final CorpusWords words;
    private final SolveOptions options;
    private final Question typed;

    private Solving(
            Tokenizer tokenizer,
            @Nullable QueryContext context,
            CorpusWords words,
            SolveOptions options,
            Question typed) {
        this.tokenizer = tokenizer;
        this.context = context;
        this.words = words;
        this.options = options;
        this.typed = typed;
    }

    /** The best {@code options.top()} generated answers, or the best one. It may be called from any thread. */
    public static Solution withoutIndex(Tokenizer tokenizer, String a, String b, String c, SolveOptions options) {
        if (options.attestedOnly()) {
            throw new BadInputException("attested", "only an index has attested answers", null);
        }
        return new Solving(tokenizer, null, new CorpusWords(), options, new Question(a, b, c)).solve();
    }

    /**
     * The attested answers, and then generated ones that are ranked by what the index knows.
     *
     * @param words one for each index, shared by all its questions
     */
    public static Solution withIndex(
            QueryContext context, CorpusWords words, String a, String b, String c, SolveOptions options) {
        return new Solving(context.tokenizer(), context, words, options, new Question(a, b, c)).solve();
    }

    private Solution solve() {
        Question question = typed;
        List<Answer> answers = attested(question);
        Optional<Question> mended = answers.isEmpty() ? typed.withForgottenStop(tokenizer) : Optional.empty();
        if (mended.isPresent()) {
            question = mended.get();
            answers = attested(question);
        }
        int wanted = options.top().orElse(Math.max(1, answers.size()));
        if (answers.size() >= wanted) {
            return solution(answers.subList(0, wanted), 0, question.mended(), false);
        }
        // At most as many of the proposals are dropped as there are attested answers, so enough are left.
        Proposals proposals = new Proposals(tokenizer, context, words, question);
        List<Proposal> found = options.attestedOnly() ? proposals.attested() : proposals.best(wanted);
        List<List<String>> known = answers.stream()
                .map(answer -> tokenizer.unmaskedTokens(answer.d()))
                .toList();
        List<Proposal> withheld = new ArrayList<>();
        for (Proposal proposal : found) {
            Answer answer = proposal.answer();
            boolean hasRoom = answers.size() < wanted || (options.top().isEmpty() && answer.kind() == Kind.ATTESTED);
            if (!hasRoom || (!known.isEmpty() && known.contains(tokenizer.unmaskedTokens(answer.d())))) {
                continue;
            }
            // Once a guess is withheld, a less likely one must not take its place.
            if (withheld.isEmpty() && (answer.score() >= floor(proposal) || isRunnerUp(proposal, answers))) {
                answers.add(answer);
            } else {
                withheld.add(proposal);
            }
        }
        if (!answers.isEmpty()) {
            int held = answers.size() < wanted ? withheld.size() : 0;
            return solution(answers, held, remark(question, answers), proposals.cutShort());
        }
        String reason = options.attestedOnly()
                ? NONE_ATTESTED
                : withheld.isEmpty() ? proposals.whyNone() : whyWithheld(withheld.get(0));
        return solution(answers, withheld.size(), reason, proposals.cutShort());
    }

    /** What a reader must know of the answers: how the question was mended, and whether they are lemmas or tags. */
    private @Nullable String remark(Question question, List<Answer> answers) {
        boolean analysed = tokenizer.hasAnalyses()
                && answers.stream().anyMatch(answer -> answer.kind() == Kind.GENERATED)
                && Stream.of(question.b(), question.c()).anyMatch(tokenizer::buildsOnAnalysis);
        return !analysed
                ? question.mended()
                : question.mended() == null ? IN_ANALYSES : question.mended() + "; " + IN_ANALYSES;
    }

    private List<Answer> attested(Question question) {
        return context == null
                ? new ArrayList<>()
                : AttestedAnswers.answers(context, question.a(), question.b(), question.c());
    }

    private double floor(Proposal proposal) {
        int sentences = context == null ? 0 : context.store().size();
        boolean isNew = proposal.words() == Words.NEW && sentences >= SMALL_CORPUS;
        double forNewWords = sentences >= LARGE_CORPUS && typed.c().strip().contains(" ")
                ? FLOOR_FOR_NEW_WORDS_IF_LARGE
                : FLOOR_FOR_NEW_WORDS;
        return options.minScore().orElse(isNew ? forNewWords : FLOOR);
    }

    /** Whoever asks for several answers and sets no floor gets the other orders of the words, however unlikely. */
    private boolean isRunnerUp(Proposal proposal, List<Answer> answers) {
        return options.minScore().isEmpty() && !answers.isEmpty() && proposal.words() == Words.OF_THE_QUESTION;
    }

    private String whyWithheld(Proposal best) {
        String word = context == null ? "that no corpus vouches for" : "that was not found in the corpus";
        return "the best guess " + (best.words() == Words.NEW ? "makes a word " + word + ", and " : "") + "scores "
                + best.answer().score() + ", which is below the floor of " + floor(best);
    }

    private Solution solution(List<Answer> answers, int withheld, @Nullable String reason, boolean cutShort) {
        return new Solution(
                typed.a(),
                typed.b(),
                typed.c(),
                List.copyOf(answers),
                withheld,
                reason,
                cutShort,
                tokenizer.maskRule());
    }
}
