package org.analogyindex.indexer.internal.command;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a corpus file is read. */
public final class ReadArguments {
    @Option(
            names = "--column",
            paramLabel = "N|NAME",
            description = "The column that holds the text, counting from 1; 0 takes whole lines.")
    private @Nullable String column;

    @Option(
            names = "--lang",
            paramLabel = "CODE",
            description = "The language to keep, where the file names several; or all.")
    private @Nullable String lang;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The files' encoding (default: UTF-8).")
    private Charset encoding = StandardCharsets.UTF_8;

    @Option(
            names = "--split",
            paramLabel = "sentences|clauses|lines",
            description =
                    "Cut the text into sentences or at its punctuation, or take whole lines (default: cut plain prose).")
    private ReadOptions.@Nullable Split split;

    @Option(names = "--ngrams", paramLabel = "N", description = "Take each run of N words in place of each sentence.")
    private @Nullable Integer ngrams;

    public ReadOptions options() {
        return new ReadOptions(column, lang, encoding).withSplit(split).withNgrams(ngrams);
    }
}
