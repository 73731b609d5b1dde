package org.analogyindex.research.dataset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.ids.IdReader;

/** Picks the reorderings of an answer that serve as its distractors. None is A, B, C or a valid answer. */
final class WrongOrders {
    static final int MOST = 2;

    private final IdReader context;
    private final Tokenizer tokenizer;
    private final Reorderings reorderings;

    /** Reorderings with the same tokens are one text, written as the first was. */
    private final Map<List<String>, String> written = new HashMap<>();

    /** A distractor, and its id if the index happens to have it, or else -1. */
    record WrongOrder(String text, int indexed) {}

    WrongOrders(IdReader context, long seed) {
        this.context = context;
        tokenizer = context.tokenizer();
        reorderings = new Reorderings(tokenizer, seed);
    }

    List<WrongOrder> of(SplitRows.OpenRow q) {
        List<List<String>> given = List.of(tokenizer.tokens(q.a()), tokenizer.tokens(q.b()), tokenizer.tokens(q.c()));
        List<WrongOrder> wrong = new ArrayList<>();
        for (String text : reorderings.of(q.d())) {
            List<String> tokens = tokenizer.tokens(text);
            if (wrong.size() < MOST
                    && !given.contains(tokens)
                    && Verdict.of(given.get(0), given.get(1), given.get(2), tokens) != Verdict.HOLDS) {
                int indexed = context.idOf(tokens);
                String shown = indexed >= 0
                        ? Normalization.singleSpaced(context.text(indexed))
                        : written.computeIfAbsent(tokenizer.unmaskedTokens(text), unused -> text);
                wrong.add(new WrongOrder(shown, indexed));
            }
        }
        return wrong;
    }
}
