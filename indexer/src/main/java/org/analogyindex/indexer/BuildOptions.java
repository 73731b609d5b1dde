package org.analogyindex.indexer;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.subword.SubwordTrainer;
import org.jspecify.annotations.Nullable;

/**
 * How to build an index. Start from {@link #DEFAULT}. A value that is out of range is refused at once, and options
 * that do not go together are refused when the build starts.
 *
 * @param chosenScheme null leaves the scheme to the model, to the index that is appended to, or to the default
 * @param keepCase whether capitals differ from small letters
 * @param mask treats the rarest or the commonest tokens as one
 * @param chosenVocabulary null leaves the size of a trained model at its default
 * @param model a ready SentencePiece model of up to 64 MiB, to use instead of training one. It implies its own scheme.
 * @param lexicon {@code en}, {@code de}, {@code fr}, {@code es}, {@code pl}, {@code none}, or the path of a UniMorph
 *     table or a CoNLL-U treebank; null chooses from the text
 * @param threads how many the build uses. No result depends on it.
 * @param goAhead builds even if the estimate says that it cannot fit, or is past the limit on time
 */
@SuppressWarnings("ArrayRecordComponent") // Options are passed along, never compared.
@RecordBuilder
public record BuildOptions(
        @Nullable Scheme chosenScheme,
        boolean keepCase,
        @Nullable MaskRule mask,
        @Nullable Integer chosenVocabulary,
        byte @Nullable [] model,
        @Nullable String lexicon,
        int threads,
        boolean goAhead)
        implements BuildOptionsBuilder.With {
    /** Lower-cased words, with no mask, on all cores. */
    public static final BuildOptions DEFAULT =
            new BuildOptions(null, false, null, null, null, null, Parallel.allCores(), false);

    private static final int MOST_MODEL_BYTES = 64 << 20;

    public BuildOptions {
        Limits.requireRange("threads", threads, 1, Limits.THREADS);
        if (chosenVocabulary != null) {
            SubwordTrainer.checkVocabulary(chosenVocabulary);
        }
        if (model != null && model.length > MOST_MODEL_BYTES) {
            throw new BadInputException(
                    "model", "the model is too large for a SentencePiece model: the limit is 64 MiB", null);
        }
    }

    /** The scheme of a new index: the one that was chosen, or else the model's, or else words. An inflection table gets morph in their place. */
    public Scheme scheme() {
        if (chosenScheme != null) {
            return chosenScheme;
        }
        return model == null ? Scheme.WORD : SubwordModel.read(model).scheme();
    }

    /** The size of the sub-word model to train. */
    public int vocabulary() {
        return chosenVocabulary == null ? SubwordTrainer.DEFAULT_VOCABULARY : chosenVocabulary;
    }

    /** Sets what a token is. */
    public BuildOptions withScheme(@Nullable Scheme value) {
        return withChosenScheme(value);
    }

    /** Sets the size of the model to train. It needs a sub-word scheme, and no ready model. */
    public BuildOptions withVocabulary(@Nullable Integer value) {
        return withChosenVocabulary(value);
    }

    /** Takes the model from a {@code .model} file, which is read now. */
    public BuildOptions withModelFile(@Nullable Path file) {
        try (InputStream in = file == null ? null : Files.newInputStream(file)) {
            return withModel(in == null ? null : in.readNBytes(MOST_MODEL_BYTES + 1));
        } catch (IOException e) {
            throw IoErrors.cannot("read the model " + file, e);
        }
    }
}
