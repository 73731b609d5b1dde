package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.generate.Generator;
import org.analogyindex.searcher.internal.query.AttestedAnswers;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Solution.Answer;
import org.analogyindex.searcher.solve.SolveOptions;

/** Answers {@code A : B :: C : ?}. A blank or overlong sentence throws {@link BadInputException}. */
public final class Solving {
    private Solving() {}

    /** The best {@code options.top()} generated answers, or the best one. It may be called from any thread. */
    public static Solution withoutIndex(Tokenizer tokenizer, String a, String b, String c, SolveOptions options) {
        if (options.attestedOnly()) {
            throw new BadInputException("attested", "only an index has attested answers", null);
        }
        return new Generator(tokenizer).generate(a, b, c, options.top().orElse(1));
    }

    /** The attested answers, and then generated ones that are ranked by the index's n-grams. */
    public static Solution withIndex(QueryContext context, String a, String b, String c, SolveOptions options) {
        Tokenizer tokenizer = context.tokenizer();
        Mask mask = tokenizer.mask();
        String rule = mask == null ? null : mask.rule().toString();
        List<Answer> attested = AttestedAnswers.answers(context, a, b, c);
        int top = options.top().orElse(Math.max(1, attested.size()));
        if (attested.size() >= top || options.attestedOnly()) {
            String reason = attested.isEmpty() ? "no sentence of the index is an answer" : null;
            return new Solution(a, b, c, attested.subList(0, Math.min(top, attested.size())), reason, false, rule);
        }
        Solution generated = Generator.of(context).generate(a, b, c, top);
        if (attested.isEmpty()) {
            return new Solution(a, b, c, generated.answers(), generated.reason(), generated.cutShort(), rule);
        }
        // At most as many of the generated answers are dropped as there are attested ones, so enough are left.
        List<List<String>> known = attested.stream()
                .map(answer -> tokenizer.unmaskedTokens(answer.d()))
                .toList();
        List<Answer> answers = new ArrayList<>(attested);
        generated.answers().stream()
                .filter(answer -> answer.scheme() == tokenizer.scheme())
                .filter(answer -> !known.contains(tokenizer.unmaskedTokens(answer.d())))
                .limit(top - attested.size())
                .forEach(answers::add);
        return new Solution(a, b, c, List.copyOf(answers), null, generated.cutShort(), rule);
    }
}
