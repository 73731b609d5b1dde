package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;
import org.analogyindex.solver.internal.Proposal;
import org.analogyindex.solver.internal.Solver;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.forms.WordCache;
import org.analogyindex.solver.internal.text.Question;

/** Answers one {@code A : B :: C : ?}. A blank or overlong sentence throws {@link BadInputException}. */
public final class Solving {
    private Solving() {}

    /** The best {@code options.top()} generated answers, or the best one. It may be called from any thread. */
    public static Solution withoutIndex(Tokenizer tokenizer, String a, String b, String c, SolveOptions options) {
        return solve(new Solver(tokenizer, wanted(options)), tokenizer, new Question(a, b, c));
    }

    /**
     * The attested answers, and then generated ones that are ranked by what the index knows.
     *
     * @param words one for each index, shared by all its questions
     */
    public static Solution withIndex(
            IdReader context, WordCache words, String a, String b, String c, SolveOptions options) {
        Corpus corpus = new IndexCorpus(context);
        return solve(new Solver(corpus, words, wanted(options)), corpus.tokenizer(), new Question(a, b, c));
    }

    private static Solver.Wanted wanted(SolveOptions options) {
        return new Solver.Wanted(options.top(), options.attestedOnly(), options.minScore());
    }

    private static Solution solve(Solver solver, Tokenizer tokenizer, Question question) {
        Solver.Reply reply = solver.solve(question);
        List<Solution.Answer> answers = new ArrayList<>();
        for (Proposal x : reply.answers()) {
            Solution.Kind kind = x.isAttested() ? Solution.Kind.ATTESTED : Solution.Kind.GENERATED;
            answers.add(
                    new Solution.Answer(x.d(), kind, x.degree(), x.scheme(), Checker.published(x.level()), x.score()));
        }
        return new Solution(
                question.a(),
                question.b(),
                question.c(),
                List.copyOf(answers),
                reply.withheld(),
                reply.reason(),
                reply.cutShort(),
                tokenizer.maskRule());
    }
}
