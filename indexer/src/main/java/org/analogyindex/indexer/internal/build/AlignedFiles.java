package org.analogyindex.indexer.internal.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.SkippedLines;

/**
 * Reads a corpus file beside a file that translates it line by line. Lines are matched by their numbers, so a line that
 * is blank or refused in one file alone does not shift the later ones.
 */
final class AlignedFiles {
    private AlignedFiles() {}

    /** The lines of one file that hold a sentence, and the counts of the others. */
    private record Lines(List<Source> sentences, SkippedLines skipped) {
        static Lines read(String file, ReadOptions options, CorpusTexts.FileReader reader) {
            List<Source> sentences = new ArrayList<>();
            Lines lines = new Lines(sentences, reader.read(file, options, sentences::add));
            for (int i = 1; i < sentences.size(); i++) {
                Source sentence = sentences.get(i);
                if (sentence.line() <= sentences.get(i - 1).line() || sentence.line() > lines.count()) {
                    throw new BadInputException(
                            "translation_file",
                            file + " is not one file of one sentence a line",
                            Hint.of("%s aligns two such files by their line numbers", Hint.option("translation_file")));
                }
            }
            return lines;
        }

        long count() {
            return sentences.size() + skipped.blank() + skipped.otherLanguage() + skipped.refused() + skipped.header();
        }

        long lastSentenceLine() {
            return sentences.isEmpty() ? 0 : sentences.get(sentences.size() - 1).line();
        }
    }

    /** Gives the sink each sentence of the file, with its translation if it has one. */
    static SkippedLines read(
            String file,
            String translationFile,
            ReadOptions options,
            CorpusTexts.FileReader reader,
            Consumer<Source> sink) {
        Lines texts = Lines.read(file, options, reader);
        Lines translations = Lines.read(
                translationFile, options.withColumn("0").withLang(null).withTranslation(null), reader);
        // Blank lines at the end of one file do no harm.
        if (texts.count() != translations.count() && texts.lastSentenceLine() != translations.lastSentenceLine()) {
            throw new BadInputException(
                    "translation_file",
                    file + " has " + NumberText.count(texts.count()) + " lines, but its translation " + translationFile
                            + " has " + NumberText.count(translations.count()),
                    Hint.of("%s needs a line for each line of the corpus", Hint.option("translation_file")));
        }
        List<Source> others = translations.sentences();
        int next = 0;
        for (Source sentence : texts.sentences()) {
            while (next < others.size() && others.get(next).line() < sentence.line()) {
                next++;
            }
            boolean translated = next < others.size() && others.get(next).line() == sentence.line();
            sink.accept(
                    translated
                            ? sentence.withTranslations(List.of(others.get(next).text()))
                            : sentence);
        }
        return texts.skipped();
    }
}
