package org.analogyindex.indexer.internal.build;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32C;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.tokens.LexiconChoice;
import org.analogyindex.core.internal.tokens.LexiconChoice.Tagging;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.IndexLexicon;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.LanguageChoice;
import org.analogyindex.lexicon.internal.learnt.LexiconLearner;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.jspecify.annotations.Nullable;

/**
 * The lexicon of a build.
 *
 * @param rows what the index stores of it: the words of the user's file, or else those of a morph corpus that has its own
 *     lemmas and tags, or else nothing
 */
record BuildLexicon(LexiconChoice choice, List<String> rows) {
    /**
     * Takes the one that the user names, or else the one that was named for the index, or else the text's.
     *
     * @param earlier that of the index that is being added to
     */
    static BuildLexicon choose(
            @Nullable String asked,
            @Nullable LexiconChoice earlier,
            Scheme scheme,
            List<DistinctText> texts,
            Progress progress) {
        Tagging tagging = scheme == Scheme.MORPH ? taggingOf(texts) : Tagging.LEXICON;
        LexiconChoice kept = asked == null && earlier != null && earlier.given() ? earlier : null;
        String name = kept != null ? kept.name() : LexiconChoice.NONE.equals(asked) ? null : asked;
        boolean given = asked != null || kept != null;
        if (name != null && !BuiltInLanguages.CODES.contains(name)) {
            return ofFile(name, kept, tagging, progress);
        }
        if (!given && tagging != Tagging.TABLE) {
            name = LanguageChoice.ofCorpus(
                    texts.size(), i -> texts.get(i).source().text());
        }
        if (tagging != Tagging.LEXICON) {
            LexiconLearner learner = new LexiconLearner();
            texts.forEach(text -> learner.add(requireNonNull(text.source().morphology())));
            return new BuildLexicon(
                    new LexiconChoice(name == null && !given ? LexiconChoice.CORPUS : name, given, "", tagging),
                    learner.rows());
        } else if (scheme == Scheme.MORPH && name == null && !texts.isEmpty()) {
            throw new BadInputException(
                    "lexicon",
                    "the morph scheme needs a lexicon, and "
                            + (given ? "it is turned off" : "the text is not plainly in a language that is built in"),
                    Hint.of("give %s " + choices(), Hint.option("lexicon")));
        }
        return new BuildLexicon(new LexiconChoice(name, given, "", tagging), List.of());
    }

    /** Refuses a name that is neither a language nor a file, before any corpus is read. */
    static void check(@Nullable String asked) {
        if (asked != null
                && !asked.equals(LexiconChoice.NONE)
                && !BuiltInLanguages.CODES.contains(asked)
                && !exists(asked)) {
            throw new BadInputException(
                    "lexicon",
                    "the lexicon '" + asked + "' is neither a file nor a built-in language",
                    Hint.of("give none, " + choices()));
        }
    }

    /** Says so if the lexicon that the user has named knows few of the words, as one of another language would. */
    void noteIfUnfit(List<DistinctText> texts, Progress progress) {
        Language language =
                choice.tagging() == Tagging.LEXICON ? new IndexLexicon(choice.name(), rows).language() : null;
        double known = language == null
                ? 1
                : LanguageChoice.knownShare(
                        language, texts.size(), i -> texts.get(i).source().text());
        if (known < 0.5) {
            progress.note("The lexicon knows only " + Math.round(100 * known)
                    + "% of the different words in a sample of the text.");
        }
    }

    /** The texts with their morphologies as their analyses, which is how a morph index stores them. */
    List<DistinctText> tagged(List<DistinctText> texts, int threads, Progress progress) {
        IndexLexicon lexicon = new IndexLexicon(choice.name(), rows);
        DistinctText[] tagged = new DistinctText[texts.size()];
        int chunk = 1024;
        int chunks = (tagged.length + chunk - 1) / chunk;
        progress.stage("Tagging", chunks);
        Parallel.run(threads, chunks, () -> part -> {
            for (int i = part * chunk; i < Math.min(tagged.length, (part + 1) * chunk); i++) {
                Source source = texts.get(i).source();
                String morphology =
                        source.morphology() != null ? source.morphology() : lexicon.morphology(source.text());
                tagged[i] = new DistinctText(
                        source.withAnalysis(morphology), texts.get(i).occurrences());
            }
            progress.advance(1);
        });
        return List.of(tagged);
    }

    private static BuildLexicon ofFile(String file, @Nullable LexiconChoice kept, Tagging tagging, Progress progress) {
        String path = new File(file).getAbsoluteFile().toPath().normalize().toString();
        if (kept != null && !exists(file)) {
            throw new BadInputException(
                    "lexicon",
                    "the index's lexicon " + path + " is no longer there",
                    Hint.of("name its new place with %s", Hint.option("lexicon")));
        }
        List<String> rows = read(file, kept == null ? progress : Progress.NONE);
        CRC32C sum = new CRC32C();
        rows.forEach(row -> sum.update((row + '\n').getBytes(StandardCharsets.UTF_8)));
        String digest = rows.size() + "-" + Long.toHexString(sum.getValue());
        if (kept != null && !kept.digest().equals(digest)) {
            throw new BadInputException(
                    "lexicon",
                    "the index's lexicon " + path + " has changed since the index was built",
                    Hint.of("name it with %s to read all sentences anew by it", Hint.option("lexicon")));
        }
        return new BuildLexicon(new LexiconChoice(path, true, digest, tagging), rows);
    }

    /** Any reader of corpora will do, so a lexicon may be packed, or be a folder or a workbook. */
    private static List<String> read(String file, Progress progress) {
        LexiconLearner learner = new LexiconLearner();
        Hint whatFits = Hint.of(
                "give a CoNLL-U file, or a table with rows like \"go, went, V;PST\" or the header \"lemma, form, tags\"");
        Set<Boolean> areRows = new HashSet<>();
        try {
            CorpusReader.read(
                    file,
                    ReadOptions.DEFAULT,
                    source -> {
                        String morphology = source.morphology();
                        areRows.add(TaggedWord.isRow(morphology));
                        if (morphology == null || areRows.size() > 1) {
                            throw new BadInputException(
                                    "lexicon",
                                    "the lexicon " + CorpusTexts.placeOf(source)
                                            + (morphology == null
                                                    ? ", has no lemma and tags"
                                                    : ", is not of the kind that came before"),
                                    whatFits);
                        }
                        learner.add(morphology);
                    },
                    progress);
        } catch (BadInputException e) {
            if ("encoding".equals(e.parameter())) {
                throw new BadInputException("lexicon", e.problem(), Hint.of("save the lexicon as UTF-8"), e);
            }
            throw "column".equals(e.parameter()) || "lang".equals(e.parameter())
                    ? new BadInputException(
                            "lexicon",
                            "the lexicon " + file
                                    + " does not start with columns that look like lemmas, forms and tags",
                            whatFits,
                            e)
                    : e;
        }
        if (areRows.isEmpty()) {
            throw new BadInputException("lexicon", "the lexicon " + file + " has no words", whatFits);
        }
        return learner.rows();
    }

    /** Tags from two sources would differ for one word, so an index takes them from one. */
    private static Tagging taggingOf(List<DistinctText> texts) {
        Tagging first =
                texts.isEmpty() ? Tagging.LEXICON : taggingOf(texts.get(0).source());
        for (DistinctText text : texts) {
            Source source = text.source();
            if (source.analysis() != null) {
                throw new BadInputException(
                        "column",
                        "the morph scheme takes a word's lemma and features, and not one column",
                        Hint.of("leave out %s", Hint.option("column")));
            } else if (taggingOf(source) != first) {
                throw new BadInputException(
                        "scheme",
                        CorpusTexts.placeOf(texts.get(0).source()) + " is " + describe(first) + ", but "
                                + CorpusTexts.placeOf(source) + " is " + describe(taggingOf(source)),
                        Hint.of("a morph index holds one kind, so index them apart"));
            }
        }
        return first;
    }

    private static Tagging taggingOf(Source source) {
        return source.morphology() == null
                ? Tagging.LEXICON
                : TaggedWord.isRow(source.morphology()) ? Tagging.TABLE : Tagging.TREEBANK;
    }

    private static String describe(Tagging tagging) {
        return switch (tagging) {
            case LEXICON -> "text with no lemmas and tags";
            case TREEBANK -> "a sentence with its own lemmas and tags";
            case TABLE -> "a row of an inflection table";
        };
    }

    /** A member of an archive is named as if the archive were a folder. */
    private static boolean exists(String name) {
        File file = new File(name);
        File parent = file.getParentFile();
        while (parent != null && !parent.exists()) {
            parent = parent.getParentFile();
        }
        return file.exists() || (parent != null && parent.isFile());
    }

    private static String choices() {
        return String.join(", ", BuiltInLanguages.CODES) + ", or a UniMorph table or CoNLL-U treebank";
    }
}
