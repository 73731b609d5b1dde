package org.analogyindex.solver.internal;

import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.check.Judgement.Level;
import org.analogyindex.solver.internal.writing.Generator;
import org.jspecify.annotations.Nullable;

/**
 * One D that holds, and may be given if it scores well enough.
 *
 * @param degree the fewest pieces of the analogy, if a factorisation was found
 * @param scheme the scheme under which it holds
 * @param score the estimated chance that this is the expected answer, to three decimal places
 */
public record Proposal(String d, Origin origin, @Nullable Integer degree, Scheme scheme, Level level, double score) {
    /** Where an answer's words come from, which decides how sure of it one must be. */
    public enum Origin {
        /** The corpus has the whole sentence. */
        ATTESTED,
        WORDS_OF_THE_QUESTION,
        WORDS_OF_THE_CORPUS,
        /** It has a word that no corpus vouches for. */
        NEW_WORD
    }

    public Proposal {
        score = Generator.rounded(score);
    }

    public boolean isAttested() {
        return origin == Origin.ATTESTED;
    }
}
