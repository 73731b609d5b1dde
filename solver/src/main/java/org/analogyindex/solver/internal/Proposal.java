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
 * @param doubt what the lexicon or the corpus has against it, if anything
 */
public record Proposal(
        String d,
        Origin origin,
        @Nullable Integer degree,
        Scheme scheme,
        Level level,
        double score,
        @Nullable String doubt) {
    /** Where an answer's words come from, which decides how sure of it one must be. */
    public enum Origin {
        /** The corpus has the whole sentence. */
        ATTESTED,
        WORDS_OF_THE_QUESTION,
        WORDS_OF_THE_CORPUS,
        /** The lexicon wrote it. */
        LEXICON,
        /** It has a word that no corpus vouches for. */
        NEW_WORD
    }

    public Proposal {
        score = Generator.rounded(score);
    }

    public Proposal(String d, Origin origin, @Nullable Integer degree, Scheme scheme, Level level, double score) {
        this(d, origin, degree, scheme, level, score, null);
    }

    /** The same answer with a fiftieth of its score, which is below every default floor. */
    Proposal doubted(String why) {
        return new Proposal(d, origin, degree, scheme, level, score / 50, why);
    }

    Proposal withScore(double value) {
        return new Proposal(d, origin, degree, scheme, level, value, doubt);
    }

    public boolean isAttested() {
        return origin == Origin.ATTESTED;
    }
}
