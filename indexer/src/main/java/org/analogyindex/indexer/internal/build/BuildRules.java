package org.analogyindex.indexer.internal.build;

import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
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
        BuildLexicon.check(options.lexicon());
        if (options.model() != null) {
            // A model that is of another scheme, or does not load, is refused before the corpus is read.
            Tokenizer.of(options.scheme(), options.keepCase(), options.model());
        }
    }

    /** Refuses a lexicon that is neither a language nor a file, before any corpus is read. */
    public static void checkLexicon(BuildOptions options) {
        BuildLexicon.check(options.lexicon());
    }

    static void checkTranslations(List<String> files, ReadOptions options) {
        int given = options.translationFiles().size();
        if (given > 0 && options.translation() != null) {
            throw new BadInputException(
                    "translation",
                    "the translations are named both as a column and as a file",
                    Hint.of("give either %s or %s", Hint.option("translation"), Hint.option("translation_file")));
        }
        if (given > 0 && given != files.size()) {
            throw new BadInputException(
                    "translation_file",
                    "the numbers of corpus files and translation files differ: " + files.size() + " and " + given,
                    Hint.of("give %s once for each corpus file, in the same order", Hint.option("translation_file")));
        }
    }

    /** The options that shape tokens may be given only as the index already has them. */
    static void checkAppend(BuildOptions options, Manifest index) {
        BuildLexicon.check(options.lexicon());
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
