package org.analogyindex.indexer;

import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.subword.SubwordTrainer;
import org.jspecify.annotations.Nullable;

/**
 * How to build an index. Start from {@link #DEFAULT}.
 *
 * @param vocabulary the size of the sub-word model to train
 * @param model a ready SentencePiece model, to use instead of training one
 */
@SuppressWarnings("ArrayRecordComponent") // Options are passed along, never compared.
public record BuildOptions(
        Scheme scheme,
        boolean keepCase,
        @Nullable MaskRule mask,
        int vocabulary,
        byte @Nullable [] model,
        int threads,
        Signature signature) {
    /** Lower-cased words, with no mask, on all cores. */
    public static final BuildOptions DEFAULT = new BuildOptions(
            Scheme.WORD, false, null, SubwordTrainer.DEFAULT_VOCABULARY, null, Parallel.allCores(), Signature.FULL);

    public BuildOptions {
        if (threads < 1 || threads > Limits.THREADS) {
            throw new BadInputException(
                    "the number of threads must be from 1 to " + Limits.THREADS + ", not " + threads);
        }
        SubwordTrainer.checkVocabulary(vocabulary);
    }

    public BuildOptions withScheme(Scheme value) {
        return new BuildOptions(value, keepCase, mask, vocabulary, model, threads, signature);
    }

    public BuildOptions withKeepCase(boolean value) {
        return new BuildOptions(scheme, value, mask, vocabulary, model, threads, signature);
    }

    public BuildOptions withMask(@Nullable MaskRule value) {
        return new BuildOptions(scheme, keepCase, value, vocabulary, model, threads, signature);
    }

    public BuildOptions withVocabulary(int value) {
        return new BuildOptions(scheme, keepCase, mask, value, model, threads, signature);
    }

    public BuildOptions withModel(byte @Nullable [] value) {
        return new BuildOptions(scheme, keepCase, mask, vocabulary, value, threads, signature);
    }

    public BuildOptions withThreads(int value) {
        return new BuildOptions(scheme, keepCase, mask, vocabulary, model, value, signature);
    }

    /** A narrower signature gives the same results more slowly. It serves tests of the exact checks. */
    public BuildOptions withSignature(Signature value) {
        return new BuildOptions(scheme, keepCase, mask, vocabulary, model, threads, value);
    }
}
