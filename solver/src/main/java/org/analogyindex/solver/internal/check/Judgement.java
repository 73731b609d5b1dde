package org.analogyindex.solver.internal.check;

import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/**
 * How four sentences hold.
 *
 * @param question A, B and C as they were read, which may be with a final mark supplied
 * @param tokenizer the one on whose tokens they hold
 * @param how for people, if they hold otherwise than by the definition on the tokens as given
 */
public record Judgement(
        Question question,
        String d,
        Tokenizer tokenizer,
        Level level,
        @Nullable String how,
        Factorisation pieces) {
    /** In what sense four sentences hold. */
    public enum Level {
        /** They satisfy the definition. */
        TOKENS,
        /** They do so once words that change their form in the same way are changed back. */
        INFLECTION,
        /** A = B and C = D, or A = C and B = D. */
        IDENTITY,
        /** C undergoes the same change of grammar as A, such as negation, or its blocks move as A's do. */
        GRAMMAR,
        /** A word of C is replaced by one that is related to it in meaning, as a word of A is. */
        MEANING
    }
}
