package org.analogyindex.solver.internal.corpus;

import java.util.List;
import java.util.Optional;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/** All that the solver asks of a corpus. Sentences are numbered from 0. An instance serves one thread. */
public interface Corpus {
    /** A sentence of the corpus that completes an analogy, and the analogy's degree if it has one. */
    record Attested(String text, @Nullable Integer degree) {}

    /** What cut the sentences into tokens. The tokens below are its own, so they are masked if it has a mask. */
    Tokenizer tokenizer();

    /** The language of its lexicon, if it has one. */
    @Nullable
    Language language();

    /** The number of sentences. */
    int size();

    /** A sentence as it was written. */
    String text(int sentence);

    /** The sentences that satisfy the definition as D, lowest degree first. A, B and C need not be in the corpus. */
    List<Attested> answers(Question question);

    /** How the corpus writes a sentence, if it has one with just those tokens before any masking. */
    Optional<String> asWritten(String sentence);

    /** The sentences that are this one but for a final mark or capitals that it lacks, the likeliest first. */
    List<String> typedAs(String sentence);

    /** How many sentences hold a token. */
    int sentenceCount(String token);

    /** The first sentences that hold a token. */
    int[] sentencesWith(String token, int limit);

    /** The first tokens that start in that way, in order. */
    List<String> tokensStartingWith(String start, int limit);

    /** Whether the corpus has that sentence with one token replaced by another, in any order of its tokens. */
    boolean hasWithReplacement(int sentence, String token, String replacement);

    /** The counts of runs of tokens. */
    Ngrams ngrams();
}
