package org.analogyindex.research.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.searcher.internal.ids.IdReader;

/** {@code A : B :: C : ?} with the answer D, as the ids of indexed sentences. */
public record IndexedQuestion(int a, int b, int c, int d) {
    /**
     * The four forms of this analogy that keep its ratio, so that each sentence is the answer once. The second and the
     * fourth run backwards.
     */
    public List<IndexedQuestion> fourWays() {
        return List.of(
                this,
                new IndexedQuestion(b, a, d, c),
                new IndexedQuestion(c, d, a, b),
                new IndexedQuestion(d, c, b, a));
    }

    /** Every indexed sentence that completes the analogy, D first. The others are reorderings of D. */
    public IntList answers(IdReader context) {
        IntList answers = IntArrayList.of(d);
        for (int other : context.withSignature(context.signature(d))) {
            if (other != d && isAnswer(context, context.tokenIds(other))) {
                answers.add(other);
            }
        }
        return answers;
    }

    /** Whether the four sentences form an analogy. */
    public boolean holds(IdReader context) {
        return isAnswer(context, context.tokenIds(d));
    }

    private boolean isAnswer(IdReader context, int[] tokens) {
        IdReader.Scratch scratch = context.scratch();
        return Verdict.of(
                        context.tokenIds(a),
                        context.tokenIds(b),
                        context.tokenIds(c),
                        tokens,
                        scratch.countCheck(),
                        scratch.fromB())
                == Verdict.HOLDS;
    }
}
