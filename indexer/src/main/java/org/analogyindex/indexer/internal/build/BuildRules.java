package org.analogyindex.indexer.internal.build;

import java.util.Arrays;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.store.internal.sentences.Manifest;

/** Which build options go together. They are checked as a build starts, so that withers may come in any order. */
public final class BuildRules {
    private BuildRules() {}

    public static void checkNew(BuildOptions options) {
        if (options.chosenVocabulary() != null
                && (options.model() != null || !options.scheme().isSubword())) {
            throw new BadInputException(
                    "vocab",
                    "a vocabulary size is given, but no model is to be trained",
                    Hint.of(
                            "%s needs %s bpe or unigram, and no %s",
                            Hint.option("vocab"), Hint.option("scheme"), Hint.option("model")));
        }
        if (options.model() != null) {
            // A model that is of another scheme, or does not load, is refused before the corpus is read.
            Tokenizer.of(options.scheme(), options.keepCase(), options.model());
        }
    }

    /** The options that shape tokens may be given only as the index already has them. */
    static void checkAppend(BuildOptions options, Manifest index) {
        Statistics.Settings has = index.statistics().settings();
        if ((options.chosenScheme() != null && options.scheme() != has.scheme())
                || (options.keepCase() && !has.keepCase())
                || (options.mask() != null && !options.mask().toString().equals(has.mask()))
                || (options.chosenVocabulary() != null && options.vocabulary() != has.vocabularyAsked())
                || (options.model() != null
                        && !Arrays.equals(options.model(), index.tokenizer().model()))) {
            throw new BadInputException(
                    "appending keeps the index's own settings (" + BuildSummary.settings(has) + ")",
                    Hint.of(
                            "leave out %s, %s, %s, %s and %s, or build anew without %s",
                            Hint.option("scheme"),
                            Hint.option("keep_case"),
                            Hint.option("mask"),
                            Hint.option("vocab"),
                            Hint.option("model"),
                            Hint.option("append")));
        }
    }
}
