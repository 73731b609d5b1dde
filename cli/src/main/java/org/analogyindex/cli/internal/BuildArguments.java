package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.store.internal.sentences.Manifest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a corpus is read and indexed. */
public final class BuildArguments {
    private static final long MOST_MODEL_BYTES = 64 << 20;

    @Option(
            names = "--scheme",
            paramLabel = "SCHEME",
            description = "What a token is: word (the default), space, char, bpe or unigram.")
    private @Nullable Scheme scheme;

    @Option(names = "--keep-case", description = "Tell capitals from small letters.")
    private boolean keepCase;

    @Option(
            names = "--mask",
            paramLabel = "least|most[:S]",
            description =
                    "Treat the rarest or the commonest tokens as one, up to a share S of the text (default: 0.2).")
    private @Nullable String mask;

    @Option(
            names = "--vocab",
            paramLabel = "N",
            description = "The size of the sub-word model to train (default: 1000).")
    private @Nullable Integer vocabulary;

    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "A ready SentencePiece model, instead of training one.")
    private @Nullable Path model;

    @Mixin
    private final ReadArguments read = new ReadArguments();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads to use (default: one for each core).")
    private int threads = BuildOptions.DEFAULT.threads();

    public ReadOptions readOptions() {
        return read.options();
    }

    /** The options of the build. A model gives its own scheme, unless one is named. */
    public BuildOptions buildOptions() {
        byte[] modelBytes = model == null ? null : read(model);
        Scheme implied =
                modelBytes == null ? Scheme.WORD : SubwordModel.read(modelBytes).scheme();
        BuildOptions options = BuildOptions.DEFAULT
                .withScheme(scheme == null ? implied : scheme)
                .withKeepCase(keepCase)
                .withMask(mask == null ? null : MaskRule.parse(mask))
                .withModel(modelBytes)
                .withThreads(threads);
        if (vocabulary != null && (model != null || !options.scheme().isSubword())) {
            throw new BadInputException(
                    "--vocab sizes a model to be trained: it needs --scheme bpe or unigram, and no --model");
        }
        return vocabulary == null ? options : options.withVocabulary(vocabulary);
    }

    /** The options of an append. Those that shape tokens may be given only as the index already has them. */
    public BuildOptions appendOptions(Manifest index) {
        Statistics.Settings has = index.statistics().settings();
        if ((scheme != null && scheme != has.scheme())
                || (keepCase && !has.keepCase())
                || (mask != null && !MaskRule.parse(mask).toString().equals(has.mask()))
                || (vocabulary != null && vocabulary != has.vocabularyAsked())
                || (model != null
                        && !Arrays.equals(read(model), index.tokenizer().model()))) {
            throw new BadInputException(
                    "--append keeps the index's own settings (" + StatisticsText.settings(has)
                            + "): leave out --scheme, --keep-case, --mask, --vocab and --model, or build anew without --append");
        }
        return BuildOptions.DEFAULT.withThreads(threads);
    }

    private static byte[] read(Path file) {
        try {
            if (Files.size(file) > MOST_MODEL_BYTES) {
                throw new BadInputException(file + " is too large for a SentencePiece model: the limit is 64 MiB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw IoErrors.cannot("read the model " + file, e);
        }
    }
}
