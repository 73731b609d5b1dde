package org.analogyindex.searcher.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.analogyindex.core.formal.Verdict;
import org.analogyindex.searcher.lookup.Lookup;

/** {@code A : B :: C : ?} with the answer D, as the ids of indexed sentences. */
public record Ask(int a, int b, int c, int d) {
    /**
     * The four forms of this analogy that keep its ratio, so that each sentence is the answer once. The second and the
     * fourth run backwards.
     */
    public List<Ask> fourWays() {
        return List.of(this, new Ask(b, a, d, c), new Ask(c, d, a, b), new Ask(d, c, b, a));
    }

    /** Every indexed sentence that completes the analogy, D first. The others are reorderings of D. */
    public IntList answers(Lookup lookup) {
        IntList answers = IntArrayList.of(d);
        for (int other : lookup.signatures().sentencesWith(lookup.signatures().of(d))) {
            if (other != d && isAnswer(lookup, lookup.tokens().of(other))) {
                answers.add(other);
            }
        }
        return answers;
    }

    private boolean isAnswer(Lookup lookup, int[] tokens) {
        Lookup.Scratch scratch = lookup.scratch();
        return Verdict.of(
                        lookup.tokens().of(a),
                        lookup.tokens().of(b),
                        lookup.tokens().of(c),
                        tokens,
                        scratch.balance(),
                        scratch.fromB())
                == Verdict.HOLDS;
    }
}
