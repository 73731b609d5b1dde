package org.analogyindex.indexer.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a corpus is read and indexed. */
public final class BuildArguments {
    @Option(
            names = "--scheme",
            paramLabel = "SCHEME",
            description = "What a token is: word (the default), space, char, bpe, unigram or morph.")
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

    @Option(
            names = "--lexicon",
            paramLabel = "LANGUAGE|PATH|none",
            description =
                    "What knows the words: en, de, fr, es, pl, a UniMorph table or a treebank (default: chosen from the text).")
    private @Nullable String lexicon;

    @Option(names = "--append", description = "Add to the index, under its own scheme, model and mask.")
    private boolean append;

    @Mixin
    private final ReadArguments read = new ReadArguments();

    @Option(
            names = "--translation",
            paramLabel = "N|NAME",
            description = "The column or language to keep as each sentence's translation.")
    private @Nullable String translation;

    @Option(
            names = "--translation-file",
            paramLabel = "FILE",
            description = "A file that translates the corpus line by line; one for each corpus file.")
    private List<String> translationFiles = new ArrayList<>();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(names = "--go-ahead", description = "Build even if the estimate of time, memory or disk is past a limit.")
    private boolean goAhead;

    public boolean appends() {
        return append;
    }

    public ReadOptions readOptions() {
        return read.options().withTranslation(translation).withTranslationFiles(translationFiles);
    }

    public BuildOptions buildOptions() {
        return BuildOptions.DEFAULT
                .withScheme(scheme)
                .withKeepCase(keepCase)
                .withMask(mask == null ? null : MaskRule.parse(mask))
                .withVocabulary(vocabulary)
                .withModelFile(model)
                .withLexicon(lexicon)
                .withThreads(threads.count())
                .withGoAhead(goAhead);
    }
}
